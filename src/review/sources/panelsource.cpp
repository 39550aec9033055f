#include "base/tr.h"
#include "review/requests.h"
#include "review/sources/notesource.h"
#include "review/sources/panelreplyjob.h"

#include <list>

namespace stet {
namespace {

QString namesOf(const Advisors &advisors)
{
    QStringList names;
    for (const Advisor &advisor : advisors)
        names.append(advisor.name);
    return names.join(", ");
}

/// Gives what is stored for a section. For the rest it asks all the advisors at once and, failing that, each
/// alone.
class PanelJob final : public Job<void> {
public:
    PanelJob(const ReviewContext &context, PlannedSection &section, SectionResult &result)
        : m_review(context), m_section(section), m_outcome(result)
    {
        reuse();
        const Advisors lacking = section.lacking(context.plan.advisors);
        result.isReused = lacking.isEmpty();
        if (lacking.isEmpty() || context.hasGivenUp) {
            finish({});
            return;
        }
        m_placer.emplace(context.plan.analysis->manuscript(), section.range);
        m_requests.emplace(context.plan, context.sectionPlan, section);
        context.enterStage(Stage::Waiting);
        ask(lacking, Round::Panel);
    }

private:
    using Stage = ReviewProgress::Stage;
    enum class Round { Panel, Alone };

    void reuse()
    {
        for (const Advisor &advisor : m_review.plan.advisors) {
            const auto stored = m_section.stored.notes.constFind(advisorKey(advisor));
            if (stored == m_section.stored.notes.cend())
                continue;
            m_outcome.statuses[advisor.id] = AdvisorStatus::Done;
            for (Note note : *stored) {
                note.range = note.range.shifted(m_section.range.start);
                m_review.notes.offer(m_notes.emplace_back(note));
            }
        }
    }

    void keep(const Advisor &advisor)
    {
        m_outcome.statuses[advisor.id] = AdvisorStatus::Done;
        QList<Note> &own = m_section.stored.notes[advisorKey(advisor)];
        for (const Note &note : std::as_const(m_notes)) {
            if (note.author == advisor.id)
                own.emplace_back(note).range = note.range.shifted(-m_section.range.start);
        }
    }

    void ask(const Advisors &advisors, Round round)
    {
        std::unique_ptr<ChatJob> chat = m_review.send(m_requests->review(advisors), Stage::Waiting);
        connect(chat.get(), &ChatJob::textBegan, this, [this] { m_review.enterStage(Stage::Reading); });
        const auto job = m_replies.emplace(m_replies.end(), std::move(chat), advisorIds(advisors),
                                           m_requests->mostNotes(), m_notes, *m_placer, m_review.notes);
        job->onFinished(this, [this, job, advisors, round](const Result<PanelReply> &reply) {
            m_replies.erase(job);
            take(*reply, advisors, round);
            if (m_replies.empty())
                finish({});
        });
    }

    void take(const PanelReply &reply, Advisors asked, Round round)
    {
        m_notes += reply.notes;
        if (reply.hasStrangers)
            m_outcome.warnings.append(
                Tr::tr("The model also spoke for an advisor who was not asked. That was left out."));
        const qsizetype finished = asked.removeIf([&](const Advisor &advisor) {
            const bool isDone = reply.finished.contains(advisor.id);
            if (isDone)
                keep(advisor);
            return isDone;
        });
        if (finished > 0)
            m_review.store(m_section.stored);
        if (asked.isEmpty())
            return;

        if (reply.error) {
            recover(asked, *reply.error, round, finished > 0);
        } else if (round == Round::Panel) {
            m_outcome.warnings.append(
                Tr::tr("The reply left out %1, so Stet asked again.").arg(namesOf(asked)));
            askEachAlone(asked);
        } else {
            fallBack(asked, {ErrorCode::BadReply, Tr::tr("The model gave no answer for this advisor.")});
        }
    }

    void recover(const Advisors &unfinished, const Error &error, Round round, bool hasProgressed)
    {
        const bool isPanel = round == Round::Panel;
        if (error.code == ErrorCode::CutOff && isPanel) {
            m_outcome.warnings.append(
                Tr::tr("%1 Stet asked again for %2.").arg(error.message, namesOf(unfinished)));
            hasProgressed ? ask(unfinished, Round::Panel) : askEachAlone(unfinished);
        } else if (error.code == ErrorCode::CutOff
                   && std::ranges::count(m_notes, unfinished.first().id, &Note::author) > 0) {
            m_outcome.statuses[unfinished.first().id] = AdvisorStatus::Unfinished;
            m_outcome.reportShortfall(
                Tr::tr("%1 did not finish. %2").arg(namesOf(unfinished), error.message));
        } else if (error.code == ErrorCode::BadReply && isPanel) {
            m_outcome.reportShortfall(
                Tr::tr("%1 Stet fell back to one request for each advisor.").arg(error.message));
            askEachAlone(unfinished);
        } else if (error.code == ErrorCode::TooLong && isPanel && m_notes.isEmpty()
                   && m_outcome.statuses.isEmpty()) {
            finish(fail(error));
        } else if (error.code == ErrorCode::Transient || error.code == ErrorCode::Refused) {
            m_outcome.modelGaveUp = true;
            fallBack(unfinished, error);
        } else if (error.code == ErrorCode::CutOff || error.code == ErrorCode::BadReply
                   || error.code == ErrorCode::TooLong) {
            fallBack(unfinished, error);
        } else {
            std::ranges::for_each(m_replies, &PanelReplyJob::abandon);
            m_replies.clear();
            m_outcome.stoppedBy = error;
        }
    }

    void askEachAlone(const Advisors &advisors)
    {
        for (const Advisor &advisor : advisors)
            ask({advisor}, Round::Alone);
    }

    void fallBack(const Advisors &advisors, const Error &cause)
    {
        m_outcome.reportShortfall(
            Tr::tr("%1 Stet fell back to the built-in checks for %2.").arg(cause.message, namesOf(advisors)));
    }

    const ReviewContext &m_review;
    PlannedSection &m_section;
    SectionResult &m_outcome;
    std::optional<SectionRequests> m_requests;
    std::optional<NotePlacer> m_placer;
    QList<Note> m_notes; ///< Whether or not they passed the filters.
    std::list<PanelReplyJob> m_replies;
};

/// A section's review and, if there may be one, a discussion that reads its text from the cache.
TokenCounts usualTokens(const ReviewPlan &plan, const ChatRequest &review, const ModelInfo &model)
{
    const qint64 prompt = review.prompt.estimatedTokens();
    const qint64 shared = prompt - estimateTokens(review.prompt.taskText());
    const qint64 cached = review.isCached && model.hasCacheMarks ? shared : 0;
    const qint64 notes = usualReplyTokens(plan);
    TokenCounts tokens{.input = prompt, .cacheWrite = cached, .output = notes};
    if (plan.discuss && plan.advisors.size() > 1)
        tokens += {.input = prompt + notes / 3, .cached = cached, .output = notes / 3};
    return tokens;
}

class PanelSource final : public NoteSource {
public:
    JobPtr<void> read(const ReviewContext &context, PlannedSection &section, SectionResult &result) override
    {
        return std::make_unique<PanelJob>(context, section, result);
    }

    void estimate(const ReviewPlan &plan, const SectionPlan &sectionPlan, const PlannedSection &section,
                  SendPreview &preview) const override
    {
        if (const Advisors lacking = section.lacking(plan.advisors); !lacking.isEmpty()) {
            const ChatRequest request = SectionRequests(plan, sectionPlan, section).review(lacking);
            preview.add(request.prompt, usualTokens(plan, request, sectionPlan.model), sectionPlan.model);
            preview.words += section.words;
        }
    }
};

} // namespace

std::unique_ptr<NoteSource> makePanelSource()
{
    return std::make_unique<PanelSource>();
}

} // namespace stet
