#pragma once

#include "review/continuity/screeningjob.h"
#include "review/reviewtotals.h"
#include "review/sectionjob.h"

#include <list>

namespace stet {

/// Runs the built-in checks, reads the story if an advisor needs it, reads the sections, the stored ones and
/// the one at the caret first, and then has the letter written. Fails if an error stops it before the model
/// has given anything.
class ReviewJob final : public Job<ReviewResult> {
public:
    /// Without a client, the built-in checks are the only source. `observer` must outlive the job.
    ReviewJob(const std::shared_ptr<ModelClient> &client, ReviewPlan plan, ReviewObserver &observer);

    /// For notes that the writer has settled or ruled out since the review began.
    void setUnwanted(QSet<QString> noteIds) { m_notes.setUnwanted(std::move(noteIds)); }

private:
    void findSections();
    void advance(qsizetype words);
    void countCall(const CallRecord &record);
    [[nodiscard]] bool isStored(const PlannedSection &section) const;
    void readStory();
    void takeStory(const StoryOutcome &outcome);
    void screenFacts();
    void pairFacts(const ResultCache::Entries &screened, void (ReviewJob::*next)());
    void begin();
    void proceed();
    bool cutSmaller(const PlannedSection &section);
    void review(const PlannedSection &section);
    void report(ReviewProgress::Stage stage);
    void add(const Section &section, const SectionResult &result);
    void tryAgainSmaller(const PlannedSection &section, const Error &cause);
    void conclude();
    void writeLetter(ReviewResult result);
    void deliver(ReviewResult result);

    ReviewPlan m_plan;
    SectionPlan m_sectionPlan;
    NoteSources m_sources;
    NoteStream m_notes;
    ReviewContext m_review;
    QList<PlannedSection> m_waiting;
    std::optional<qint64> m_budget; ///< Set once the server has refused a section as too long.
    qsizetype m_atOnce = 1;
    ReviewTotals m_totals;
    Usage m_usage;
    ReviewProgress m_progress;
    int m_finished = 0;
    int m_failuresInARow = 0;
    std::optional<Error> m_stoppedBy;
    QStringList m_checkWarnings;
    std::optional<Error> m_excuse; ///< Why the Continuity Editor was taken off the panel.
    QString m_storyCaveat;
    qsizetype m_wordsInFinished = 0;
    // Last, since cancelling their calls still counts them.
    JobPtr<QStringList> m_checking;
    JobPtr<SectionPlan> m_planning;
    JobPtr<StoryOutcome> m_reading;
    JobPtr<std::shared_ptr<const ContinuityPlan>> m_pairing;
    std::list<SectionJob> m_running;
    JobPtr<ScreeningOutcome> m_screening;
    JobPtr<Letter> m_letter;
};

} // namespace stet
