#pragma once

#include "review/reviewcontext.h"

namespace stet {

[[nodiscard]] QString letterCacheKind(const QString &reviewKind);

/// Whether the review is to end with a letter, stored or new.
[[nodiscard]] bool isLetterDue(const ReviewPlan &plan, const SectionPlan &sectionPlan);

/// Whether the text fits one request. Otherwise the letter is written from the story, which is read for it if
/// need be.
[[nodiscard]] bool letterReadsWhole(const ReviewPlan &plan, const SectionPlan &sectionPlan);

/// Adds what startLetter() would send.
void estimateLetter(const ReviewPlan &plan, const SectionPlan &sectionPlan, SendPreview &preview);

/// Has the model sum up a finished review. The letter is stored like the notes. Unless the writer asks for
/// one, it stands until a tenth of the text has changed, so that mending a scene neither costs a reading of
/// the whole book nor takes away the plan that is being followed. `context` must outlive the job.
[[nodiscard]] JobPtr<Letter> startLetter(const ReviewContext &context, const ReviewResult &result);

} // namespace stet
