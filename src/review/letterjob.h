#pragma once

#include "review/sectionplan.h"

namespace stet {

[[nodiscard]] TokenCounts usualLetterTokens(const ModelInfo &model);

/// Has the model sum up a finished review, from its notes and a few sentences of each section. The letter is
/// stored like the notes, so a review of the same text asks for none. `client`, `plan` and `layout`
/// must outlive the job.
[[nodiscard]] JobPtr<Letter> startLetter(ModelClient &client, const ReviewPlan &plan,
                                         const SectionPlan &sectionPlan, const ReviewResult &result);

} // namespace stet
