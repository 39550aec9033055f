#pragma once

#include "checks/rule.h"

namespace stet {

[[nodiscard]] Rule abbreviationsRule();
[[nodiscard]] Rule articlesRule();
[[nodiscard]] Rule capitalsRule();
[[nodiscard]] Rule consistencyRule();
[[nodiscard]] Rule doubledWordsRule();
[[nodiscard]] Rule echoesRule();
[[nodiscard]] Rule longSentencesRule();
[[nodiscard]] Rule openingsRule();
[[nodiscard]] Rule punctuationRule();
[[nodiscard]] Rule spacingRule();
[[nodiscard]] Rule spellingRule();
[[nodiscard]] Rule unpairedMarksRule();
[[nodiscard]] Rule unsupportedClaimsRule();

} // namespace stet
