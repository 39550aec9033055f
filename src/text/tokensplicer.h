#pragma once

#include "text/tokens.h"

#include <optional>

namespace stet {

/// A change to a run of tokens.
struct Splice {
    struct Word {
        QString text;
        std::optional<QString> space; ///< Before it. None keeps what the text has there.
        bool isStop = false;
    };

    Range removed; ///< Token indexes.
    std::vector<Word> added;
    std::optional<QString> spaceAfter; ///< Before the token that follows. None works it out from the text.
};

/// What the text's line breaks are taken for where the new words have a plain space.
enum class Breaks { Wraps, Meant };

/// Whether the text's `own` white space will do for the one that is `wanted`, being its like in the writer's
/// hand.
[[nodiscard]] bool servesAs(QStringView own, QStringView wanted, Breaks breaks);

/// The text after the splices, which come in order. Emphasis and links move to the words that replace
/// theirs and go only when all their words do; asides and line wraps always stay.
[[nodiscard]] QString spliceTokens(const Tokens &tokens, const std::vector<Splice> &splices, Breaks breaks);

} // namespace stet
