#pragma once

#include "cli/places.h"

namespace stet::cli {

/// A finished review, with what it takes to present it.
struct ReviewReport {
    const ReviewPlan &plan;
    const ReviewResult &result;
    const ModelChoice &model;
};

[[nodiscard]] QString reviewAsJson(const ReviewReport &report, const Places &places);

/// For people: text or Markdown.
[[nodiscard]] QString reviewAsProse(const ReviewReport &report, Format format);

} // namespace stet::cli
