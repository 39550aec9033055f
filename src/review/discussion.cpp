#include "review/discussion.h"

#include "base/tr.h"
#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/requests.h"
#include "review/sources/noteplacer.h"

namespace stet {

Discussion readDiscussion(const QJsonObject &answer, const QList<Cluster> &clusters)
{
    constexpr qsizetype longestThread = 50;
    Discussion discussion{.replies = QList<QList<Reply>>(clusters.size())};
    for (const QJsonValue &written : valuesOf(answer[u"replies"])) {
        const qint64 index = std::max<qint64>(written[u"thread"].toInteger(), 0) - 1;
        const QStringList speakers = modelSpeakers(clusters.value(index));
        const Reply reply{.from = matchAdvisorId(speakers, written[u"from"].toString()),
                          .to = matchAdvisorId(speakers, written[u"to"].toString()),
                          .stance = stanceNames.parse(written[u"stance"].toString()),
                          .text = readableText(written[u"text"]).trimmed()};
        if (!reply.stance || reply.from.isEmpty() || reply.to.isEmpty() || reply.from == reply.to
            || discussion.replies[index].size() == longestThread)
            ++discussion.strays;
        else if (!discussion.replies[index].contains(reply))
            discussion.replies[index].append(reply);
    }
    return discussion;
}

namespace {

class DiscussionJob final : public Job<void> {
public:
    DiscussionJob(const ReviewContext &context, PlannedSection &section, SectionResult &result)
        : m_review(context), m_stored(section.stored), m_outcome(result)
    {
        QList<Cluster> clusters =
            findClusters(context.plan.discuss ? context.notes.notes(section.range) : QList<Note>());
        for (Cluster &cluster : clusters)
            cluster = sparingTheModel(cluster, advisorIds(context.sectionPlan.speakersOf(context.plan)));
        const auto forModel = std::ranges::stable_partition(clusters, [&](const Cluster &cluster) {
            return context.hasGivenUp || modelSpeakers(cluster).size() < 2 || storedThread(cluster);
        });
        for (const Cluster &cluster : std::as_const(clusters)) {
            Thread thread = storedThread(cluster).value_or(threadOf(cluster));
            thread.replies += builtinReplies(cluster);
            context.observer.threadFound(result.threads.emplace_back(thread));
        }
        if (forModel.empty()) {
            finish({});
            return;
        }
        const QList<Cluster> asked(forModel.begin(), forModel.end());
        context.enterStage(ReviewProgress::Stage::Discussing);
        m_chat = context.send(SectionRequests(context.plan, context.sectionPlan, section).discussion(asked),
                              ReviewProgress::Stage::Discussing);
        m_chat->onFinished(this, [this, asked](const Result<QJsonObject> &answer) {
            if (answer)
                take(readDiscussion(*answer, asked), asked);
            else
                m_outcome.reportShortfall(Tr::tr("The notes stand, but their discussion failed. %1")
                                              .arg(answer.error().fullText()));
            finish({});
        });
    }

private:
    /// The discussion that these notes have had already, less any advisor whose note has left it.
    [[nodiscard]] std::optional<Thread> storedThread(const Cluster &cluster) const
    {
        Thread wanted = threadOf(cluster);
        const auto stored = std::ranges::find_if(std::as_const(m_stored.threads), [&](const Thread &thread) {
            return modelSpeakers(cluster).size() > 1 && std::ranges::all_of(cluster, [&](const Note &note) {
                       return note.source != Source::Model || thread.noteIds.contains(note.id);
                   });
        });
        if (stored == m_stored.threads.cend())
            return {};
        if (std::ranges::count(m_outcome.threads, stored->id, &Thread::id) == 0)
            wanted.id = stored->id;
        const QStringList speakers = modelSpeakers(cluster);
        std::ranges::copy_if(stored->replies, std::back_inserter(wanted.replies), [&](const Reply &reply) {
            return speakers.contains(reply.from) && speakers.contains(reply.to);
        });
        return wanted;
    }

    void take(const Discussion &discussion, const QList<Cluster> &clusters)
    {
        QStringList silent;
        for (qsizetype i = 0; i < clusters.size(); ++i) {
            for (const QString &speaker : modelSpeakers(clusters[i])) {
                if (std::ranges::count(discussion.replies[i], speaker, &Reply::from) == 0)
                    silent.append(findAdvisor(m_review.plan.advisors, speaker)->name);
            }
            Thread &thread = m_outcome.threads[m_outcome.threads.size() - clusters.size() + i];
            thread.replies = discussion.replies[i] + thread.replies;
            m_review.observer.threadFound(thread);

            // Only the model's notes are stored, so the rest of the thread is made anew each time.
            Cluster spoken = clusters[i];
            spoken.removeIf([](const Note &note) { return note.source != Source::Model; });
            m_stored.threads.prepend({thread.id, threadOf(spoken).noteIds, discussion.replies[i]});
        }
        m_review.store(m_stored);
        silent.removeDuplicates();
        if (!silent.isEmpty())
            m_outcome.warnings.append(Tr::tr("A discussion lacks the reply of %1.").arg(silent.join(", ")));
        if (discussion.strays > 0)
            m_outcome.warnings.append(
                Tr::tr("Replies left out because they were not between the advisors of a thread: %1.")
                    .arg(discussion.strays));
    }

    const ReviewContext &m_review;
    StoredSection &m_stored;
    SectionResult &m_outcome;
    std::unique_ptr<ChatJob> m_chat;
};

} // namespace

JobPtr<void> startDiscussion(const ReviewContext &context, PlannedSection &section, SectionResult &result)
{
    return std::make_unique<DiscussionJob>(context, section, result);
}

} // namespace stet
