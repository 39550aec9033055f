#pragma once

#include "review/review.h"

/// What the window and the command line both say about a review, in the same words.
namespace stet::wording {

/// An advisor's name, or the author as given if it is no advisor's id.
[[nodiscard]] QString authorName(const Advisors &advisors, const QString &author);

[[nodiscard]] QString stanceName(Stance stance);

/// Why a note has no place in the text.
[[nodiscard]] QString whyUnplaced(Match match);

[[nodiscard]] QString progress(const ReviewProgress &progress);

/// How much was read, and at what cost in calls.
[[nodiscard]] QString coverage(const ReviewResult &result);

/// All that the writer should know about what fell short, one sentence or two each.
[[nodiscard]] QStringList caveats(const ReviewResult &result, const Advisors &advisors);

} // namespace stet::wording
