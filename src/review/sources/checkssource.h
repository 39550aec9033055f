#pragma once

#include "review/reviewcontext.h"

namespace stet {

/// Offers the notes of the built-in checks on the whole scope, and gives their warnings. They need neither a
/// model nor sections, so they come before both. `context` must outlive the job, which never fails.
[[nodiscard]] JobPtr<QStringList> startChecks(const ReviewContext &context);

} // namespace stet
