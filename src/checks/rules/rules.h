#pragma once

#include "checks/rule.h"

namespace stet {

[[nodiscard]] Rule abbreviationsRule();
[[nodiscard]] Rule agreementRule();
[[nodiscard]] Rule articlesRule();
[[nodiscard]] Rule capitalsRule();
[[nodiscard]] Rule clichesRule();
[[nodiscard]] Rule commasRule();
[[nodiscard]] Rule confusedWordsRule();
[[nodiscard]] Rule consistencyRule();
[[nodiscard]] Rule doubledWordsRule();
[[nodiscard]] Rule echoesRule();
[[nodiscard]] Rule filterWordsRule();
[[nodiscard]] Rule hedgesRule();
[[nodiscard]] Rule hyphensRule();
[[nodiscard]] Rule intensifiersRule();
[[nodiscard]] Rule longSentencesRule();
[[nodiscard]] Rule namedFeelingsRule();
[[nodiscard]] Rule openingsRule();
[[nodiscard]] Rule punctuationRule();
[[nodiscard]] Rule redundancyRule();
[[nodiscard]] Rule spacingRule();
[[nodiscard]] Rule spellingRule();
[[nodiscard]] Rule unpairedMarksRule();
[[nodiscard]] Rule unsupportedClaimsRule();
[[nodiscard]] Rule wordinessRule();

} // namespace stet
