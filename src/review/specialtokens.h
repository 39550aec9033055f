#pragma once

#include <QString>

namespace stet {

/// Local servers read `<|im_end|>` and its like as the end of a turn, wherever they stand. This parts
/// each with an invisible character.
[[nodiscard]] QString disarmSpecialTokens(QString text);

/// Undoes disarmSpecialTokens(), for words that a model has copied.
[[nodiscard]] QString restoreSpecialTokens(QString text);

} // namespace stet
