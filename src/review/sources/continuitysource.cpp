#include "base/tr.h"
#include "llm/modeltext.h"
#include "review/continuity/continuityplan.h"
#include "review/sources/noteplacer.h"
#include "review/sources/notesource.h"
#include "text/words.h"

namespace stet {
namespace {

using PairEntries = QList<ContinuityPlan::Entry>;

const Advisor &continuityEditorOf(const ReviewPlan &plan)
{
    return *findAdvisor(plan.advisors, QString(theContinuityEditor));
}

ContinuityCases unjudgedAmong(const PairEntries &entries)
{
    ContinuityCases cases;
    for (const ContinuityPlan::Entry &entry : entries) {
        if (!entry.ruling)
            cases.append(entry.pair);
    }
    return cases;
}

/// One for each passage, however many others it contradicts. The reason quotes them, for wherever it is read
/// without the text.
QList<Note> notesOnContradictions(const PairEntries &entries, const QString &text)
{
    QList<Note> notes;
    for (const ContinuityPlan::Entry &entry : entries) {
        if (!entry.ruling || !entry.ruling->isContradiction)
            continue;
        if (notes.isEmpty() || !notes.last().range.overlaps(entry.here().range)) {
            notes.append({.id = entry.ruling->noteId,
                          .author = theContinuityEditor,
                          .reason = entry.ruling->reason,
                          .severity = Severity::Major,
                          .topic = "consistency"});
            notes.last().pin(text, entry.here().range);
        }
        Note &note = notes.last();
        const ContinuityCase::Side &other = entry.there();
        const RelatedPassage related{other.range.start - note.range.start, other.range.of(text).toString()};
        if (note.related.size() == mostRelatedPassages || note.related.contains(related))
            continue;
        note.related.append(related);
        const QString quote = unwrapped(other.words).trimmed();
        note.reason += u'\n'
                       + (other.chapter.isEmpty() ? Tr::tr("Elsewhere: “%1”").arg(quote)
                                                  : Tr::tr("%1 has: “%2”").arg(other.chapter, quote));
    }
    return notes;
}

/// Has a section's pairs judged, a few at a time, and stores each ruling as it comes.
class ContinuityJob final : public Job<void> {
public:
    ContinuityJob(const ReviewContext &context, PlannedSection &section, SectionResult &result)
        : m_review(context),
          m_section(section),
          m_outcome(result),
          m_editor(continuityEditorOf(context.plan)),
          m_entries(context.sectionPlan.continuity->entriesIn(section.range)),
          m_waiting(unjudgedAmong(m_entries))
    {
        result.isReused = result.isReused && m_waiting.isEmpty()
                          && !context.sectionPlan.continuity->wasUnread(section.range);
        proceed();
    }

private:
    void proceed()
    {
        if (m_waiting.isEmpty() || m_review.hasGivenUp) {
            conclude();
            return;
        }
        const ModelInfo &model = m_review.sectionPlan.model;
        const ContinuityCases batch =
            m_waiting.first(m_asksSingly ? 1 : batchSizeOf(m_waiting, m_editor, model));
        ChatRequest request = judgingRequest(batch, m_editor, model);
        request.runId = m_review.plan.runId;
        request.priority = m_review.plan.priority;
        m_review.enterStage(ReviewProgress::Stage::Comparing);
        m_chat = m_review.send(request, ReviewProgress::Stage::Comparing);
        m_chat->onFinished(this, [this, batch](const Result<QJsonObject> &reply) {
            const QMap<qsizetype, Ruling> rulings = readRulings(reply.value_or(QJsonObject()), batch.size());
            if (rulings.isEmpty())
                recover(reply
                            ? Error{ErrorCode::BadReply, Tr::tr("The model gave no answer for this advisor.")}
                            : reply.error(),
                        batch.size());
            else
                keep(batch, rulings);
        });
    }

    /// A pair that the model passed over goes into the next request.
    void keep(const ContinuityCases &batch, const QMap<qsizetype, Ruling> &rulings)
    {
        ResultCache::Entries packed;
        for (qsizetype i = batch.size() - 1; i >= 0; --i) {
            if (!rulings.contains(i))
                continue;
            const auto entry = std::ranges::find_if(m_entries, [&](const ContinuityPlan::Entry &each) {
                return !each.ruling && each.pair.earlier.range == batch[i].earlier.range
                       && each.pair.later.range == batch[i].later.range;
            });
            entry->ruling = rulings[i];
            packed.append({batch[i].key(), rulings[i].pack()});
            m_waiting.removeAt(i);
        }
        if (m_review.plan.cache)
            m_review.plan.cache->save(m_review.sectionPlan.continuity->cacheKind(), packed);
        proceed();
    }

    void recover(const Error &error, qsizetype asked)
    {
        using enum ErrorCode;
        const bool isAboutReply = error.code == BadReply || error.code == CutOff || error.code == TooLong;
        if (isAboutReply && asked > 1) {
            m_asksSingly = true;
            proceed();
            return;
        }
        if (isAboutReply || error.code == Transient || error.code == Refused) {
            m_outcome.modelGaveUp = true;
            m_outcome.reportShortfall(Tr::tr("%1 did not finish. %2").arg(m_editor.name, error.message));
        } else {
            m_outcome.stoppedBy = error;
        }
        conclude();
    }

    void conclude()
    {
        // They are made anew each time, and kept with the section only so that their discussions are.
        QList<Note> &kept = m_section.stored.notes[advisorKey(m_editor)] = {};
        for (Note note : notesOnContradictions(m_entries, m_review.plan.analysis->text())) {
            m_review.notes.offer(note);
            kept.emplace_back(note).range = note.range.shifted(-m_section.range.start);
        }
        const bool isDone =
            m_waiting.isEmpty() && m_review.sectionPlan.story->unreadIn(m_section.range).isEmpty();
        if (isDone || !m_outcome.stoppedBy)
            m_outcome.statuses[m_editor.id] = isDone ? AdvisorStatus::Done : AdvisorStatus::Unfinished;
        finish({});
    }

    const ReviewContext &m_review;
    PlannedSection &m_section;
    SectionResult &m_outcome;
    const Advisor &m_editor;
    PairEntries m_entries;
    ContinuityCases m_waiting;
    bool m_asksSingly = false;
    std::unique_ptr<ChatJob> m_chat;
};

class ContinuitySource final : public NoteSource {
public:
    JobPtr<void> read(const ReviewContext &context, PlannedSection &section, SectionResult &result) override
    {
        return context.sectionPlan.continuity ? std::make_unique<ContinuityJob>(context, section, result)
                                              : ready<void>();
    }

    [[nodiscard]] bool isStored(const ReviewPlan & /*plan*/, const SectionPlan &sectionPlan,
                                const PlannedSection &section) const override
    {
        return !sectionPlan.continuity
               || (!sectionPlan.continuity->wasUnread(section.range)
                   && unjudgedAmong(sectionPlan.continuity->entriesIn(section.range)).isEmpty());
    }

    void estimate(const ReviewPlan &plan, const SectionPlan &sectionPlan, const PlannedSection &section,
                  SendPreview &preview) const override
    {
        if (!sectionPlan.continuity)
            return;
        const ModelInfo &model = sectionPlan.model;
        const Advisor &editor = continuityEditorOf(plan);
        for (const FactSheet &sheet : sectionPlan.continuity->sheets()) {
            if (!section.range.contains(
                    std::max(sheet.section.start, sectionPlan.sections.first().range.start)))
                continue;
            const Prompt prompt = screeningRequest(sheet, model).prompt;
            preview.add(prompt, {.input = prompt.estimatedTokens(), .output = usualScreeningTokens}, model);
        }
        for (ContinuityCases cases = unjudgedAmong(sectionPlan.continuity->entriesIn(section.range));
             !cases.isEmpty();) {
            const qsizetype size = batchSizeOf(cases, editor, model);
            const Prompt prompt = judgingRequest(cases.first(size), editor, model).prompt;
            preview.add(prompt, {.input = prompt.estimatedTokens(), .output = size * usualRulingTokens},
                        model);
            preview.words += countWords(prompt.taskText());
            cases.remove(0, size);
        }

        // What is yet to be read cannot be paired, so its pairs are a guess.
        constexpr qsizetype wordsForPair = 250;
        constexpr qint64 pairTokens = 550;
        qsizetype unread = 0;
        for (const qsizetype index : sectionPlan.story->unreadIn(section.range)) {
            unread += sectionPlan.story->sections[index].words;
            // A sheet is fuller in a longer book.
            preview.addLater({.input = std::min<qint64>(6000, 400 + plan.analysis->manuscript().words() / 20),
                              .output = usualScreeningTokens},
                             model);
        }
        const qsizetype pairs = (std::min(unread, section.words) + wordsForPair - 1) / wordsForPair;
        for (qsizetype left = pairs; left > 0;) {
            const qsizetype size = batchSizeOf(ContinuityCases(left), editor, model);
            preview.addLater(
                {.input = judgingRequest({}, editor, model).prompt.estimatedTokens() + size * pairTokens,
                 .output = size * usualRulingTokens},
                model);
            left -= size;
        }
    }
};

} // namespace

std::unique_ptr<NoteSource> makeContinuitySource()
{
    return std::make_unique<ContinuitySource>();
}

} // namespace stet
