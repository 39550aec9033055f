#pragma once

#include "llm/chatjob.h"
#include "review/notestream.h"
#include "review/sectionplan.h"

namespace stet {

/// What the stages of a review share. It outlives their jobs.
struct ReviewContext {
    const ReviewPlan &plan;
    const SectionPlan &sectionPlan;
    ReviewObserver &observer;
    NoteStream &notes;
    std::function<void(ReviewProgress::Stage)> enterStage;
    std::function<void(qsizetype words)>
        advance;                         ///< For a source that can tell how far into a section it is.
    std::shared_ptr<ModelClient> client; ///< For the stages that a review has only with a model.
    bool hasGivenUp = false;             ///< The model keeps failing, and is asked no more.

    /// Tells the observer as the request leaves, and of its retries.
    [[nodiscard]] std::unique_ptr<ChatJob> send(ChatRequest request, ReviewProgress::Stage stage) const;

    /// Tells the observer of each section, and of retries.
    [[nodiscard]] JobPtr<StoryOutcome> readStory(const StoryTask &task) const;

    /// Keeps what a model has said about a section, for the next review.
    void store(StoredSection &section) const;
};

/// What the stages have made of one section, apart from its notes.
struct SectionResult {
    QList<Thread> threads;
    QMap<QString, AdvisorStatus> statuses; ///< An advisor for whom nothing was done is absent.
    QSet<QString> withMore;
    QStringList warnings;
    bool isReused = true; ///< No source had to ask the model.
    bool isUnderEarlierBrief = false;
    bool isComplete = true;
    bool modelGaveUp = false; ///< It refused, or the retries ran out.
    std::optional<Error> stoppedBy;

    void reportShortfall(const QString &warning)
    {
        warnings.append(warning);
        isComplete = false;
    }
};

} // namespace stet
