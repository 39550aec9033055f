#pragma once

#include "llm/modelclient.h"

namespace stet {

/// How far a model can be relied on to tell a contradiction from a change.
enum class ContinuityTrust {
    Trusted,
    Untried, ///< It runs on the writer's own computer, so it may be small.
    Failed,  ///< In the trial. The Continuity Editor does not read with it.
};

/// How a model judged a few pairs of Stet's own, half of which contradict each other.
struct ContinuityScore {
    int pairs = 0;
    int right = 0;

    /// With one mistake at most, which guessing does about one time in thirty.
    [[nodiscard]] bool passes() const { return pairs > 0 && right >= pairs - 1; }
};

/// Fails only if the server does. A reply that cannot be read has nothing right.
[[nodiscard]] JobPtr<ContinuityScore> startContinuityTrial(const std::shared_ptr<ModelClient> &client,
                                                           const QString &runId);

} // namespace stet
