#include "base/resource.h"
#include "base/tr.h"
#include "llm/modeltext.h"
#include "review/copyedit/copyeditplan.h"
#include "review/copyedit/corrections.h"
#include "review/sources/notesource.h"

namespace stet {
namespace {

ChatRequest requestFor(const ReviewPlan &plan, const Stretch &stretch)
{
    return {.runId = plan.runId,
            .purpose = "copy-edit",
            .prompt = {.instructions = resourceText("prompts/copy-edit.md"),
                       .task = {{"manuscript", disarmSpecialTokens(stretch.text)}}},
            .outputTokens = estimateTokens(stretch.text) * 3 / 2 + 24,
            .copiesText = true,
            .priority = plan.priority};
}

/// What the sections of one review have learnt.
struct CopyEditState {
    QHash<QByteArray, CopiedStretch> copied; ///< In this review, by key.
    int copies = 0;
    int failures = 0;

    /// A model that cannot copy shows it at once.
    [[nodiscard]] bool hasGivenUp() const { return failures >= 3 && failures > 2 * copies; }
};

/// Has the model copy a section a stretch at a time, from the caret on, and offers the corrections of each.
class CopyEditJob final : public Job<void> {
public:
    CopyEditJob(const ReviewContext &context, CopyEditState &state, const Section &section,
                SectionResult &result)
        : m_review(context),
          m_plan(*context.sectionPlan.copyEdit),
          m_state(state),
          m_outcome(result),
          m_ruleNotes(context.notes.notes(section.range))
    {
        for (const Stretch &stretch : m_plan.stretchesIn(section.range)) {
            if (const auto copied = known(stretch))
                take(stretch, *copied);
            else
                m_waiting.append(stretch);
        }
        const qsizetype caret = context.plan.caret;
        std::ranges::rotate(m_waiting, std::ranges::find_if(m_waiting, [=](const Stretch &each) {
                                return each.range.end >= caret;
                            }));
        result.isReused = m_waiting.isEmpty();
        next();
    }

private:
    [[nodiscard]] std::optional<CopiedStretch> known(const Stretch &stretch) const
    {
        const auto found = m_state.copied.constFind(CopyEditPlan::keyOf(stretch));
        return found == m_state.copied.cend() ? m_plan.stored(stretch) : *found;
    }

    void take(const Stretch &stretch, const CopiedStretch &copied)
    {
        // To a few words a model may answer that it finds no errors.
        constexpr qsizetype fewWords = 6;
        m_state.copies += copied.isCopy;
        if (!copied.isCopy && stretch.words > fewWords) {
            ++m_state.failures;
            ++m_uncopied;
        }
        QStringList cleared;
        for (const Note &note : std::as_const(m_ruleNotes)) {
            if (isClearedBy(m_plan.style(), stretch, copied, note))
                cleared.append(note.id);
        }
        m_review.notes.withdraw(cleared);
        for (Note note : correctionsOf(m_plan.style(), stretch, copied.changes))
            m_review.notes.offer(note);
    }

    void next()
    {
        for (; !m_waiting.isEmpty() && known(m_waiting.first()); m_waiting.removeFirst())
            take(m_waiting.first(), *known(m_waiting.first()));
        if (m_state.hasGivenUp() || (m_waiting.isEmpty() && m_uncopied > 0 && m_state.copies == 0)) {
            m_outcome.warnings.append(Tr::tr(
                "The model did not copy what it was given, so the Proofreader read with the panel instead."));
            finish({});
        } else if (m_waiting.isEmpty()) {
            conclude(AdvisorStatus::Done);
        } else if (m_review.hasGivenUp) {
            conclude(AdvisorStatus::Fallback);
        } else {
            send(m_waiting.takeFirst());
        }
    }

    void send(const Stretch &stretch)
    {
        m_review.enterStage(ReviewProgress::Stage::CopyEditing);
        m_reply = m_review.client->converse(requestFor(m_review.plan, stretch), m_review.sectionPlan.model);
        connect(m_reply.get(), &ReplyJob::sent, this,
                [this] { m_review.enterStage(ReviewProgress::Stage::CopyEditing); });
        connect(m_reply.get(), &ReplyJob::retrying, this,
                [this](const RetryWait &wait) { m_review.observer.retrying(wait); });
        m_reply->onFinished(this, [this, stretch](const Result<ModelReply> &reply) {
            const ErrorCode code = reply ? ErrorCode::BadReply : reply.error().code;
            if (code == ErrorCode::BadReply || code == ErrorCode::CutOff || code == ErrorCode::Refused
                || code == ErrorCode::TooLong)
                keep(stretch, reply ? compareCopy(stretch.text, *reply) : CopiedStretch());
            else
                stop(reply.error());
        });
    }

    void keep(const Stretch &stretch, const CopiedStretch &copied)
    {
        m_state.copied.insert(CopyEditPlan::keyOf(stretch), copied);
        if (ResultCache *cache = m_review.plan.cache)
            cache->save(m_plan.cacheKind(), {{CopyEditPlan::keyOf(stretch), copied.pack()}});
        take(stretch, copied);
        // The panel takes about as long again.
        m_review.advance(stretch.words / (m_review.plan.advisors.size() > 1 ? 2 : 1));
        next();
    }

    void stop(const Error &error)
    {
        if (error.code != ErrorCode::Transient) {
            m_outcome.stoppedBy = error;
            finish({});
            return;
        }
        m_outcome.modelGaveUp = true;
        m_outcome.reportShortfall(
            Tr::tr("%1 Stet fell back to the built-in checks for %2.")
                .arg(error.message, findAdvisor(m_review.plan.advisors, QString(theProofreader))->name));
        conclude(AdvisorStatus::Fallback);
    }

    void conclude(AdvisorStatus status)
    {
        if (m_uncopied > 0)
            m_outcome.warnings.append(Tr::tr(
                "The model did not copy %Ln short passage(s), which only the built-in checks have read.",
                nullptr, m_uncopied));
        m_outcome.statuses[theProofreader] = status;
        finish({});
    }

    const ReviewContext &m_review;
    const CopyEditPlan &m_plan;
    CopyEditState &m_state;
    SectionResult &m_outcome;
    QList<Note> m_ruleNotes;
    QList<Stretch> m_waiting;
    int m_uncopied = 0;
    std::unique_ptr<ReplyJob> m_reply;
};

class CopyEditSource final : public NoteSource {
public:
    JobPtr<void> read(const ReviewContext &context, PlannedSection &section, SectionResult &result) override
    {
        if (!context.sectionPlan.copyEdit || m_state.hasGivenUp())
            return ready<void>();
        return std::make_unique<CopyEditJob>(context, m_state, section, result);
    }

    [[nodiscard]] bool isStored(const ReviewPlan & /*plan*/, const SectionPlan &sectionPlan,
                                const PlannedSection &section) const override
    {
        const auto &copyEdit = sectionPlan.copyEdit;
        return !copyEdit
               || std::ranges::all_of(copyEdit->stretchesIn(section.range), [&](const Stretch &each) {
                      return copyEdit->stored(each).has_value();
                  });
    }

    void estimate(const ReviewPlan &plan, const SectionPlan &sectionPlan, const PlannedSection &section,
                  SendPreview &preview) const override
    {
        for (const Stretch &stretch : sectionPlan.copyEdit ? sectionPlan.copyEdit->stretchesIn(section.range)
                                                           : std::span<const Stretch>()) {
            if (sectionPlan.copyEdit->stored(stretch))
                continue;
            const Prompt prompt = requestFor(plan, stretch).prompt;
            preview.add(prompt, {.input = prompt.estimatedTokens(), .output = estimateTokens(stretch.text)},
                        sectionPlan.model);
            preview.words += stretch.words;
        }
    }

private:
    CopyEditState m_state;
};

} // namespace

std::unique_ptr<NoteSource> makeCopyEditSource()
{
    return std::make_unique<CopyEditSource>();
}

} // namespace stet
