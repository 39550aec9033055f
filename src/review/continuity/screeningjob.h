#pragma once

#include "review/reviewcontext.h"

namespace stet {

struct ScreeningOutcome {
    ResultCache::Entries entries;
    std::optional<Error> trouble; ///< Why some sheet was not screened.
};

/// Has the model screen the sheets of the review's ContinuityPlan, and stores each answer as it comes. It
/// never fails. `context` must outlive the job.
[[nodiscard]] JobPtr<ScreeningOutcome> startScreening(const ReviewContext &context);

} // namespace stet
