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

QList<Note> notesBy(const Advisors &advisors, QList<Note> notes)
{
    notes.removeIf([&](const Note &note) { return !findAdvisor(advisors, note.author); });
    return notes;
}

/// Gives what is stored for a section. For the rest it asks all the advisors at once and, failing that, each
/// alone. A reply that is cut off is asked to go on, for as long as that brings new notes.
class PanelJob final : public Job<void> {
public:
    PanelJob(const ReviewContext &context, PlannedSection &section, SectionResult &result)
        : m_review(context), m_section(section), m_outcome(result), m_panel(context.plan.advisors)
    {
        m_panel.removeIf([&](const Advisor &advisor) { return result.statuses.contains(advisor.id); });
        reuse();
        const Advisors lacking = section.lacking(context.plan, m_panel);
        result.isReused = result.isReused && lacking.isEmpty();
        if (lacking.isEmpty() || context.hasGivenUp) {
            finish({});
            return;
        }
        m_placer.emplace(context.plan.analysis->manuscript(), section.range, m_briefKey);
        m_requests.emplace(context.plan, context.sectionPlan, section);
        context.enterStage(Stage::Waiting);
        ask(lacking, Round::Panel);
    }

private:
    using Stage = ReviewProgress::Stage;
    enum class Round { Panel, Alone };

    void reuse()
    {
        for (const Advisor &advisor : std::as_const(m_panel)) {
            const qsizetype wanted = m_left[advisor.id] = m_section.notesWanted(m_review.plan, advisor);
            m_outcome.isUnderEarlierBrief |= m_section.stored.predates(m_briefKey, advisor);
            if (wanted == 0)
                conclude(advisor);
            for (Note note : m_section.stored.notes.value(advisorKey(advisor))) {
                note.range = note.range.shifted(m_section.range.start);
                if (note.brief.isEmpty())
                    note.brief = m_section.stored.briefs.value(advisorKey(advisor));
                m_review.notes.offer(m_notes.emplace_back(note), NoteStream::OverRule::Replaces);
            }
        }
    }

    void conclude(const Advisor &advisor)
    {
        m_outcome.statuses[advisor.id] = AdvisorStatus::Done;
        if (m_section.stored.allowanceUsed.value(advisorKey(advisor)) > 0)
            m_outcome.withMore.insert(advisor.id);
    }

    void keep(const Advisor &advisor)
    {
        const QByteArray key = advisorKey(advisor);
        const qsizetype before = m_section.stored.allowanceUsed.value(key);
        const qsizetype used =
            m_left[advisor.id] > 0 ? 0 : before + m_section.notesWanted(m_review.plan, advisor);
        m_section.stored.allowanceUsed.insert(key, used);
        if (!m_section.stored.notes.contains(key)) // Asking for more leaves the earlier notes as they were.
            m_section.stored.briefs.insert(key, m_briefKey);
        QList<Note> &own = m_section.stored.notes[key] = {};
        for (const Note &note : std::as_const(m_notes)) {
            if (note.author == advisor.id)
                own.emplace_back(note).range = note.range.shifted(-m_section.range.start);
        }

        conclude(advisor);
    }

    void ask(const Advisors &advisors, Round round)
    {
        std::unique_ptr<ChatJob> chat =
            m_review.send(m_requests->review(advisors, m_left, notesBy(advisors, m_notes)), Stage::Waiting);
        connect(chat.get(), &ChatJob::textBegan, this, [this] { m_review.enterStage(Stage::Reading); });
        const auto job = m_replies.emplace(m_replies.end(), std::move(chat), advisorIds(advisors), m_notes,
                                           *m_placer, m_review.notes);
        job->onFinished(this, [this, job, advisors, round](const Result<PanelReply> &reply) {
            m_replies.erase(job);
            take(*reply, advisors, round);
            m_hasHeard = true;
            if (m_replies.empty())
                finish({});
        });
    }

    void take(const PanelReply &reply, Advisors asked, Round round)
    {
        m_notes += reply.notes;
        for (const auto &[id, count] : reply.written.asKeyValueRange()) {
            if (m_left[id] != everyNote)
                m_left[id] = std::max<qsizetype>(0, m_left[id] - count);
        }
        if (reply.hasStrangers)
            m_outcome.warnings.append(
                Tr::tr("The model also spoke for an advisor who was not asked. That was left out."));
        const qsizetype finished = asked.removeIf([&](const Advisor &advisor) {
            const bool isDone = reply.finished.contains(advisor.id) || m_left[advisor.id] == 0;
            if (isDone)
                keep(advisor);
            return isDone;
        });
        if (finished > 0)
            m_review.store(m_section.stored);
        if (asked.isEmpty())
            return;

        if (reply.error) {
            // Notes that have no place are no progress: a model can invent them for ever.
            recover(asked, *reply.error, round,
                    finished > 0 || std::ranges::any_of(reply.notes, &Note::isPlaced));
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
        const bool isRunaway = m_notes.size() > 20 + m_section.words;
        if (error.code == ErrorCode::CutOff && hasProgressed && !isRunaway) {
            ask(unfinished, round);
        } else if (error.code == ErrorCode::CutOff && isPanel) {
            m_outcome.warnings.append(
                Tr::tr("%1 Stet asked again for %2.").arg(error.message, namesOf(unfinished)));
            askEachAlone(unfinished);
        } else if (error.code == ErrorCode::CutOff
                   && std::ranges::count(m_notes, unfinished.first().id, &Note::author) > 0) {
            m_outcome.statuses[unfinished.first().id] = AdvisorStatus::Unfinished;
            m_outcome.reportShortfall(
                Tr::tr("%1 did not finish. %2").arg(namesOf(unfinished), error.message));
        } else if (error.code == ErrorCode::BadReply && isPanel) {
            m_outcome.reportShortfall(
                Tr::tr("%1 Stet fell back to one request for each advisor.").arg(error.message));
            askEachAlone(unfinished);
        } else if (error.code == ErrorCode::TooLong && isPanel && !m_hasHeard) {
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
    Advisors m_panel;
    QString m_briefKey = m_review.plan.brief.key();
    Allowances m_left;
    bool m_hasHeard = false;
    std::optional<SectionRequests> m_requests;
    std::optional<NotePlacer> m_placer;
    QList<Note> m_notes; ///< Whether or not they passed the filters.
    std::list<PanelReplyJob> m_replies;
};

/// Of an advisor who reports everything, a draft tends to draw one for each hundred words.
qint64 usualReplyTokens(const ReviewPlan &plan, const PlannedSection &section, const Advisors &advisors)
{
    qint64 notes = 0;
    for (const Advisor &advisor : advisors)
        notes += advisor.reportsEverything ? 1 + section.words / 100 : section.notesWanted(plan, advisor);
    return notes * usualNoteTokens;
}

class PanelSource final : public NoteSource {
public:
    JobPtr<void> read(const ReviewContext &context, PlannedSection &section, SectionResult &result) override
    {
        return std::make_unique<PanelJob>(context, section, result);
    }

    [[nodiscard]] bool isStored(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                const PlannedSection &section) const override
    {
        return section.lacking(plan, sectionPlan.panelOf(plan)).isEmpty();
    }

    void estimate(const ReviewPlan &plan, const SectionPlan &sectionPlan, const PlannedSection &section,
                  SendPreview &preview) const override
    {
        const Advisors panel = sectionPlan.panelOf(plan);
        const Advisors lacking = section.lacking(plan, panel);
        if (lacking.isEmpty())
            return;
        Allowances allowances;
        QList<Note> given;
        for (const Advisor &advisor : lacking) {
            allowances.insert(advisor.id, section.notesWanted(plan, advisor));
            for (const Note &note : section.stored.notes.value(advisorKey(advisor)))
                given.emplace_back(note).range = note.range.shifted(section.range.start);
        }
        const ChatRequest request =
            SectionRequests(plan, sectionPlan, section).review(lacking, allowances, given);
        const ModelInfo &model = sectionPlan.model;
        const qint64 prompt = request.prompt.estimatedTokens();
        // The story's share is still empty if the review is to begin by reading it.
        const qint64 unread = sectionPlan.storyTaskFor(plan).sections.isEmpty() ? 0 : sectionPlan.storyTokens;
        const qint64 cached =
            request.isCached && model.hasCacheMarks ? prompt - estimateTokens(request.prompt.taskText()) : 0;
        const qint64 notes = usualReplyTokens(plan, section, lacking);
        preview.add(
            request.prompt,
            {.input = prompt + unread, .cacheWrite = cached, .output = std::min(notes, request.outputTokens)},
            model);
        for (qint64 left = notes - request.outputTokens; left > 0; left -= request.outputTokens)
            preview.addLater(
                {.input = prompt, .cached = cached, .output = std::min(left, request.outputTokens)}, model);
        if (plan.discuss && sectionPlan.speakersOf(plan).size() > 1)
            preview.addLater({.input = prompt + notes / 4, .cached = cached, .output = notes / 4}, model);
        preview.words += section.words;
    }
};

} // namespace

std::unique_ptr<NoteSource> makePanelSource()
{
    return std::make_unique<PanelSource>();
}

} // namespace stet
