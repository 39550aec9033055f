#pragma once

#include "text/tokens.h"

#include <optional>

namespace stet {

/// Some of the tokens of a text.
struct TokenRun {
    const Tokens &text;
    Range indexes;
};

/// Settles the marks in words that mergeWording() changed from `old` to `reworded`. Those that the
/// replacement adds or moves go where it has them, and those that it leaves out follow their words.
/// Gives the whole text, or nothing where that would take a guess.
[[nodiscard]] std::optional<QString> mergeMarks(const TokenRun &old, const TokenRun &reworded,
                                                const Tokens &quote, const Tokens &replacement);

} // namespace stet
