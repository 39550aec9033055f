#pragma once

#include "text/tokens.h"

#include <optional>

namespace stet {

/// A change to a run of tokens.
struct Splice {
    struct Word {
        QString text;
        std::optional<Spacing> spacing; ///< Before it. None keeps what the text has there.
    };

    Range removed; ///< Token indexes.
    std::vector<Word> added;
    std::optional<Spacing> spacingAfter; ///< Before the token that follows. None works it out from the text.
};

/// The text after the splices, which come in order. Emphasis and links move to the words that replace
/// theirs and go only when all their words do; footnote marks and line wraps always stay.
[[nodiscard]] QString spliceTokens(const Tokens &tokens, const std::vector<Splice> &splices);

} // namespace stet
