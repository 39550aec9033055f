#pragma once

#include "base/clock.h"
#include "llm/modelclient.h"
#include "review/continuity/continuitytrial.h"

namespace stet {

/// How a model did on a short passage with known faults, in one way of proofreading.
struct TrialScore {
    int found = 0;
    int falseAlarms = 0;
    bool hasFinished = true;              ///< Otherwise it was too slow, and was stopped.
    std::optional<double> chapterMinutes; ///< For `trialChapterWords`, at the speed that was measured.
};

inline constexpr int trialChapterWords = 3000;

struct TrialResult {
    int faults = 0;
    TrialScore batch;
    std::optional<TrialScore> copyEdit; ///< Tried only where requests cost nothing.
    ContinuityScore continuity;         ///< From addContinuityTrial().

    /// The batch, which is one request, unless copy-editing does better.
    [[nodiscard]] bool favoursCopyEdit() const;
    [[nodiscard]] const TrialScore &best() const { return favoursCopyEdit() ? *copyEdit : batch; }

    /// Whether it found at least half of the faults, and more of them than it invented.
    [[nodiscard]] bool passes(const TrialScore &score) const
    {
        return 2 * score.found >= faults && score.found > score.falseAlarms;
    }
};

/// Has the model proofread Stet's own passage, without the built-in checks: first by copy-editing if
/// `triesCopyEdit`, and then as one of the panel, for at most a minute and a half.
[[nodiscard]] JobPtr<TrialResult> startTrial(const std::shared_ptr<ModelClient> &client, Clock &clock,
                                             const QString &runId, bool triesCopyEdit);

/// Goes on from that trial to one as the Continuity Editor.
[[nodiscard]] JobPtr<TrialResult> addContinuityTrial(JobPtr<TrialResult> proofreading,
                                                     const std::shared_ptr<ModelClient> &client,
                                                     const QString &runId);

} // namespace stet
