#include "review/sectionjob.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "review/discussion.h"

namespace stet {
namespace {

using Stage = ReviewProgress::Stage;

QString namesOf(const Advisors &advisors)
{
    QStringList names;
    for (const Advisor &advisor : advisors)
        names.append(advisor.name);
    return names.join(", ");
}

bool hasNoteBy(const QList<Note> &notes, const Advisor &advisor)
{
    return std::ranges::find(notes, advisor.id, &Note::author) != notes.end();
}

} // namespace

SectionJob::SectionJob(ReviewContext context, const PlannedSection &section, ModelClient *client)
    : m_context(std::move(context)), m_section(section), m_client(client)
{
    reuse();
    const Advisors lacking = section.lacking(m_context.plan.advisors);
    m_result.isReused = lacking.isEmpty();
    if (!m_client || lacking.isEmpty()) {
        m_unserved = lacking;
        check();
        return;
    }
    m_placer.emplace(m_context.plan.analysis->manuscript(), section.range);
    m_context.enterStage(Stage::Waiting);
    ask(lacking, Round::Panel);
}

void SectionJob::reuse()
{
    for (const Advisor &advisor : m_context.plan.advisors) {
        const auto stored = m_section.stored.notes.constFind(advisorKey(advisor));
        if (stored == m_section.stored.notes.cend())
            continue;
        m_result.statuses[advisor.id] = AdvisorStatus::Done;
        for (Note note : *stored) {
            note.range = note.range.shifted(m_section.range.start);
            m_result.notes.append(note);
            m_context.observer.noteFound(note);
        }
    }
}

void SectionJob::store()
{
    StoredSection &stored = m_section.stored;
    for (const Advisor &advisor : m_section.lacking(m_context.plan.advisors)) {
        if (m_result.statuses.value(advisor.id, AdvisorStatus::Unfinished) != AdvisorStatus::Done)
            continue;
        QList<Note> &own = stored.notes[advisorKey(advisor)];
        for (Note note : std::as_const(m_result.notes)) {
            note.range = note.range.shifted(-m_section.range.start);
            if (note.author == advisor.id)
                own.append(note);
        }
    }
    QSet<QString> ids;
    for (const QList<Note> &notes : std::as_const(stored.notes)) {
        for (const Note &note : notes)
            ids.insert(note.id);
    }
    stored.threads.removeIf([&](const Thread &thread) {
        return !ids.contains(QSet<QString>(thread.noteIds.cbegin(), thread.noteIds.cend()));
    });
    if (ResultCache *cache = m_context.plan.cache)
        cache->save(m_context.sectionPlan.cacheKind, {{stored.key, stored.pack()}});
}

const SectionRequests &SectionJob::requests()
{
    return m_requests ? *m_requests : m_requests.emplace(m_context.plan, m_context.sectionPlan, m_section);
}

std::unique_ptr<ChatJob> SectionJob::send(ChatRequest request, Stage stage)
{
    std::unique_ptr<ChatJob> chat = m_client->chat(std::move(request), m_context.sectionPlan.model);
    connect(chat.get(), &ChatJob::sent, this, [this, stage] { m_context.enterStage(stage); });
    connect(chat.get(), &ChatJob::retrying, this,
            [this](const RetryWait &wait) { m_context.observer.retrying(wait); });
    return chat;
}

void SectionJob::ask(const Advisors &advisors, Round round)
{
    std::unique_ptr<ChatJob> chat = send(requests().review(advisors), Stage::Waiting);
    connect(chat.get(), &ChatJob::textBegan, this, [this] { m_context.enterStage(Stage::Reading); });
    const auto job = m_replies.emplace(m_replies.end(), std::move(chat), advisorIds(advisors),
                                       requests().mostNotes(), m_result.notes, *m_placer, m_context.observer);
    job->onFinished(this, [this, job, advisors, round](const Result<PanelReply> &reply) {
        m_replies.erase(job);
        takeReply(*reply, advisors, round);
        if (m_replies.empty() && !isFinished())
            check();
    });
}

void SectionJob::takeReply(const PanelReply &reply, Advisors asked, Round round)
{
    m_result.notes += reply.notes;
    if (reply.hasStrangers)
        m_result.warnings.append(
            Tr::tr("The model also spoke for an advisor who was not asked. That was left out."));
    const qsizetype finished = asked.removeIf([&](const Advisor &advisor) {
        const bool isDone = reply.finished.contains(advisor.id);
        if (isDone)
            m_result.statuses[advisor.id] = AdvisorStatus::Done;
        return isDone;
    });
    if (finished > 0)
        store();
    if (asked.isEmpty())
        return;

    if (reply.error) {
        recover(asked, *reply.error, round, finished > 0);
    } else if (round == Round::Panel) {
        m_result.warnings.append(Tr::tr("The reply left out %1, so Stet asked again.").arg(namesOf(asked)));
        askEachAlone(asked);
    } else {
        fallBack(asked, {ErrorCode::BadReply, Tr::tr("The model gave no answer for this advisor.")});
    }
}

void SectionJob::recover(const Advisors &unfinished, const Error &error, Round round, bool hasProgressed)
{
    switch (error.code) {
    case ErrorCode::CutOff:
        if (round == Round::Panel) {
            m_result.warnings.append(
                Tr::tr("%1 Stet asked again for %2.").arg(error.message, namesOf(unfinished)));
            hasProgressed ? ask(unfinished, Round::Panel) : askEachAlone(unfinished);
        } else if (hasNoteBy(m_result.notes, unfinished.first())) {
            m_result.statuses[unfinished.first().id] = AdvisorStatus::Unfinished;
            reportShortfall(Tr::tr("%1 did not finish. %2").arg(namesOf(unfinished), error.message));
        } else {
            fallBack(unfinished, error);
        }
        break;
    case ErrorCode::BadReply:
        if (round == Round::Panel) {
            reportShortfall(Tr::tr("%1 Stet fell back to one request for each advisor.").arg(error.message));
            askEachAlone(unfinished);
        } else {
            fallBack(unfinished, error);
        }
        break;
    case ErrorCode::TooLong:
        if (round == Round::Panel && m_result.notes.isEmpty() && m_result.statuses.isEmpty())
            finish(fail(error));
        else
            fallBack(unfinished, error);
        break;
    case ErrorCode::Transient:
    case ErrorCode::Refused:
        m_result.modelGaveUp = true;
        fallBack(unfinished, error);
        break;
    default:
        stop(error);
    }
}

void SectionJob::askEachAlone(const Advisors &advisors)
{
    for (const Advisor &advisor : advisors)
        ask({advisor}, Round::Alone);
}

void SectionJob::fallBack(const Advisors &advisors, const Error &cause)
{
    m_unserved += advisors;
    reportShortfall(
        Tr::tr("%1 Stet fell back to the built-in checks for %2.").arg(cause.message, namesOf(advisors)));
}

void SectionJob::stop(const Error &error)
{
    for (PanelReplyJob &reply : m_replies)
        reply.abandon();
    m_replies.clear();
    m_result.stoppedBy = error;
    finish(m_result);
}

void SectionJob::check()
{
    if (m_unserved.isEmpty()) {
        discuss();
        return;
    }
    QStringList ids;
    // In the panel's order, not that of their failures.
    for (const Advisor &advisor : m_context.plan.advisors) {
        if (!m_unserved.contains(advisor))
            continue;
        ids.append(advisor.id);
        m_result.statuses[advisor.id] = hasChecks(advisor.id)                ? AdvisorStatus::Fallback
                                        : hasNoteBy(m_result.notes, advisor) ? AdvisorStatus::Unfinished
                                                                             : AdvisorStatus::NeedsModel;
    }
    m_context.enterStage(Stage::Checking);
    if (const auto known = m_context.checked.constFind(ids); known != m_context.checked.cend()) {
        takeChecks(*known);
        return;
    }
    m_checks = std::make_unique<BackgroundJob<CheckReport>>([plan = m_context.plan, ids] {
        return checkManuscript(plan.analysis->manuscript(), plan.scope, ids, plan.checks);
    });
    m_checks->onFinished(this, [this, ids](const Result<CheckReport> &report) {
        m_context.checked.insert(ids, *report);
        takeChecks(*report);
    });
}

void SectionJob::takeChecks(const CheckReport &report)
{
    for (const Note &note : report.notes) {
        if (m_section.range == m_context.plan.scope || m_section.range.contains(note.mark().start)) {
            m_result.notes.append(note);
            m_context.observer.noteFound(note);
        }
    }
    discuss();
}

void SectionJob::discuss()
{
    ReviewObserver &observer = m_context.observer;
    m_result.ruledOut =
        int(m_result.notes.removeIf([&](const Note &note) { return !observer.isWanted(note); }));
    observer.sectionRead(m_section.range, m_result.statuses.keys(AdvisorStatus::Done));

    QList<Cluster> clusters = m_context.plan.discuss ? findClusters(m_result.notes) : QList<Cluster>();
    const auto forModel = std::ranges::stable_partition(clusters, [this](const Cluster &cluster) {
        return !m_client || modelSpeakers(cluster).size() < 2 || storedThread(cluster);
    });
    for (const Cluster &cluster : std::as_const(clusters)) {
        Thread thread = storedThread(cluster).value_or(threadOf(cluster));
        thread.replies += builtinReplies(cluster);
        m_result.threads.append(thread);
        observer.threadFound(thread);
    }
    if (forModel.empty()) {
        finish(m_result);
        return;
    }

    const QList<Cluster> asked(forModel.begin(), forModel.end());
    m_context.enterStage(Stage::Discussing);
    m_discussion = send(requests().discussion(asked), Stage::Discussing);
    m_discussion->onFinished(this, [this, asked](const Result<QJsonObject> &answer) {
        takeDiscussion(answer, asked, m_result.threads.size() - asked.size());
        finish(m_result);
    });
}

/// The discussion that these notes have had already, less any advisor whose note has left it.
std::optional<Thread> SectionJob::storedThread(const Cluster &cluster) const
{
    Thread wanted = threadOf(cluster);
    const auto stored = std::ranges::find_if(m_section.stored.threads, [&](const Thread &thread) {
        return std::ranges::all_of(std::as_const(wanted.noteIds),
                                   [&](const QString &id) { return thread.noteIds.contains(id); });
    });
    if (stored == m_section.stored.threads.cend())
        return {};
    if (std::ranges::count(m_result.threads, stored->id, &Thread::id) == 0)
        wanted.id = stored->id;
    const QStringList speakers = modelSpeakers(cluster);
    std::ranges::copy_if(stored->replies, std::back_inserter(wanted.replies), [&](const Reply &reply) {
        return speakers.contains(reply.from) && speakers.contains(reply.to);
    });
    return wanted;
}

void SectionJob::takeDiscussion(const Result<QJsonObject> &answer, const QList<Cluster> &clusters,
                                qsizetype first)
{
    if (!answer) {
        reportShortfall(
            Tr::tr("The notes stand, but their discussion failed. %1").arg(answer.error().fullText()));
        return;
    }
    const Discussion discussion = readDiscussion(*answer, clusters);
    for (qsizetype i = 0; i < clusters.size(); ++i) {
        Thread &thread = m_result.threads[first + i];
        thread.replies = discussion.replies[i] + thread.replies;
        m_section.stored.threads.prepend(thread);
        m_context.observer.threadFound(thread);
    }
    store();
    if (discussion.strays > 0) {
        m_result.warnings.append(
            Tr::tr("Replies left out because they were not between the advisors of a thread: %1.")
                .arg(discussion.strays));
    }
}

void SectionJob::reportShortfall(const QString &warning)
{
    m_result.warnings.append(warning);
    m_result.isComplete = false;
}

} // namespace stet
