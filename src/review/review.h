#pragma once

#include "base/resultcache.h"
#include "checks/checks.h"
#include "document/notes/writerdecisions.h"
#include "llm/modelclient.h"
#include "llm/sendpreview.h"
#include "manuscript/advisor.h"
#include "manuscript/brief.h"
#include "manuscript/letter.h"
#include "review/continuity/continuitytrial.h"
#include "story/analysis.h"
#include "story/storyedits.h"

#include <QMap>

namespace stet {

/// How much advice an advisor gives, unless it reports everything.
enum class Depth { Light, Standard, Thorough };
inline constexpr auto depthNames = enumNames<Depth>("light", "standard", "thorough");

/// What to review, and by whom. Every range that a review reports is in this snapshot.
struct ReviewPlan {
    QString runId = newId();
    AnalysisPtr analysis;
    Range scope;
    Advisors advisors;
    Depth depth = Depth::Standard;
    bool wantsMore = false; ///< Advisors who have used their allowance get another, for new points.
    bool copyEdits = false; ///< The Proofreader copy-edits, instead of sitting on the panel.
    bool discuss = true;    ///< Without it there are no threads.
    CheckOptions checks;

    /// The writer is at hand, and may reply or ask other advisors while the provider's cache lasts.
    bool expectsFollowUp = false;
    Priority priority = Priority::Foreground;

    Brief brief;
    QList<Range> protectedPassages;
    WriterDecisions decisions;
    QList<Note> refused;       ///< The advisors are told not to make these points again.
    QStringList mutedKinds;    ///< See Note::kind().
    QList<Note> openNotes;     ///< From earlier reviews. A note that makes the same point is merged with it.
    qsizetype caret = 0;       ///< The section that holds it is read first.
    bool writesLetter = false; ///< If there are several sections.

    ResultCache *cache = nullptr;   ///< It must outlive the review.
    bool isFresh = false;           ///< What is stored for these advisors is not used, but replaced.
    bool rereadsUnderBrief = false; ///< The same, for what was read under another brief.
    bool wantsLetter = false; ///< The writer has asked for one, so it is written however short the text.
    StoryEdits storyEdits;
    ContinuityTrust continuityTrust = ContinuityTrust::Trusted;

    [[nodiscard]] bool has(QLatin1StringView advisorId) const
    {
        return findAdvisor(advisors, QString(advisorId)) != nullptr;
    }
};

enum class AdvisorStatus {
    Done,
    Unfinished, ///< Part of the text was not read for it.
    Fallback,   ///< The built-in checks stood in for the model, in some sections or in all.
    NeedsModel, ///< No model read for it, and it has no built-in rules.
};
inline constexpr auto advisorStatusNames =
    enumNames<AdvisorStatus>("done", "unfinished", "fallback", "needs_model");

struct Coverage {
    int sections = 0;
    int reviewed = 0; ///< Read for every advisor, by the model if one was chosen.
    int reused = 0;   ///< Every advisor's notes were stored already.
    int failed = 0;   ///< All the others, including those never reached.
    qsizetype wordsRead = 0;
    qsizetype words = 0;       ///< In the scope.
    int underEarlierBrief = 0; ///< Sections with stored notes that were given under another brief.
};

struct Usage {
    int calls = 0; ///< Every attempt counts.
    TokenCounts tokens;
};

struct ReviewResult {
    QList<Note> notes; ///< In the order of the text, then those that could not be placed.
    QList<Thread> threads;
    Letter letter;
    int ruledOut = 0;                      ///< Notes that went against the writer's decisions.
    QMap<QString, AdvisorStatus> statuses; ///< By advisor id.
    QSet<QString>
        withMore; ///< The advisors who used their whole allowance somewhere, and may have more to say.
    Coverage coverage;
    Usage usage;
    QStringList warnings;
    std::optional<Error> stoppedBy; ///< What ended the review early. It is not among the warnings.
    bool isComplete = true;         ///< False if the result is partial or from a fallback.
};

struct ReviewProgress {
    enum class Stage {
        Checking,     ///< The built-in checks are running.
        ReadingStory, ///< The sections that are counted are the story's.
        CopyEditing,
        Comparing,  ///< The Continuity Editor is judging pairs of passages.
        Waiting,    ///< For the model's first word. A local one may take minutes to load and to read.
        Reading,    ///< Notes are arriving.
        Discussing, ///< The advisors are answering each other.
        Summing,    ///< The letter is being written.
    };

    Stage stage = Stage::Waiting;
    int section = 1; ///< Counted from 1.
    int sections = 1;

    /// Of the sections that the model has to read. Stored ones would make it seem faster than it is.
    qsizetype wordsDone = 0;
    qsizetype wordsLeft = 0;
};

/// Hears of a review as it goes. It is called only from the event loop, and must not destroy the review.
class ReviewObserver {
public:
    virtual ~ReviewObserver() = default;

    /// A note is provisional until the review ends: the reply that holds it may yet fail.
    virtual void noteFound(const Note &note) = 0;
    virtual void notesWithdrawn(const QStringList &noteIds) = 0;

    /// These advisors have said all that they have to say about this stretch.
    virtual void sectionRead(Range /*section*/, const QStringList & /*advisorIds*/) {}

    /// When a thread forms, and again with the same id when a model has given its replies.
    virtual void threadFound(const Thread &thread) = 0;

    virtual void progressed(const ReviewProgress &progress) = 0;

    /// The wait is over at the next call of progressed().
    virtual void retrying(const RetryWait &wait) = 0;
};

/// Takes the Continuity Editor off the panel if the model has failed its trial, and then says so.
[[nodiscard]] std::optional<Error> excuseUnfitAdvisor(ReviewPlan &plan);

/// Sends no text, and needs no key. Without a client there are no prompts.
[[nodiscard]] JobPtr<SendPreview> previewReview(const std::shared_ptr<ModelClient> &client,
                                                const ReviewPlan &wanted);

} // namespace stet
