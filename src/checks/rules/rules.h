#pragma once

#include "checks/rule.h"

namespace stet {

[[nodiscard]] Rule articlesRule();
[[nodiscard]] Rule clichesRule();
[[nodiscard]] Rule confusedWordsRule();
[[nodiscard]] Rule doubledWordsRule();
[[nodiscard]] Rule filterWordsRule();
[[nodiscard]] Rule hedgesRule();
[[nodiscard]] Rule intensifiersRule();
[[nodiscard]] Rule namedFeelingsRule();
[[nodiscard]] Rule redundancyRule();
[[nodiscard]] Rule unsupportedClaimsRule();
[[nodiscard]] Rule wordinessRule();

} // namespace stet
