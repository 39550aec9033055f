#pragma once

#include "review/review.h"

/// What the window and the command line both say about a review, in the same words.
namespace stet::wording {

/// An advisor's name, or the author as given if it is no advisor's id.
[[nodiscard]] QString authorName(const Advisors &advisors, const QString &author);

[[nodiscard]] QString stanceName(Stance stance);

[[nodiscard]] QString verdictName(Verdict verdict);

/// "Whole scene" or the like; empty for a note on its own words.
[[nodiscard]] QString extentName(Extent extent);

/// Why a note has no place in the text.
[[nodiscard]] QString whyUnplaced(Match match);

[[nodiscard]] QString progress(const ReviewProgress &progress);

/// Empty until a section has been read, and while the letter is written.
[[nodiscard]] QString timeLeft(const ReviewProgress &progress, std::chrono::seconds elapsed);

/// How much was read, and at what cost in calls.
[[nodiscard]] QString coverage(const ReviewResult &result);
/// The same, without any claim that the words are unchanged.
[[nodiscard]] QString coverageOnceEdited(ReviewResult result);

/// Who has used their allowance; empty if nobody has.
[[nodiscard]] QString allowanceUsed(const ReviewResult &result, const Advisors &advisors);

/// All that the writer should know about what fell short, one sentence or two each.
[[nodiscard]] QStringList caveats(const ReviewResult &result, const Advisors &advisors);

/// Empty unless stored notes were used that the present brief has had no part in.
[[nodiscard]] QString earlierBrief(const ReviewResult &result);

} // namespace stet::wording
