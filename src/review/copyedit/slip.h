#pragma once

#include "review/copyedit/housestyle.h"

namespace stet {

/// The kinds of error that a copy-edit may mend. Any other change is the model's taste, and is dropped.
enum class Slip {
    Spelling,
    ConfusedWord,
    Form,
    SmallWord,
    Apostrophe,
    Capital,
    SmallLetter,
    Joining,
    MissingWord,
    ExtraWord,
    TwoDeterminers, ///< As in "take the our boat".
    DoubledWord,
    MissingMark,
    ExtraMark,
    WrongMark,
};

/// What it would mend to put `text` in place of these terms of the book, if anything. For an insertion the
/// phrase is empty, and for a deletion the text.
[[nodiscard]] std::optional<Slip> judgeWords(const HouseStyle &style, Phrase terms, const QString &text);
[[nodiscard]] std::optional<Slip> judgeMark(const HouseStyle &style, Phrase terms, const QString &text);

} // namespace stet
