#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// A piece of inline Markdown that a reader does not read aloud.
///
/// This is a tolerant scan rather than a parse, because quotes are fragments: they may begin inside an
/// emphasis or end inside a link.
struct InlineMark {
    enum class Side {
        Opens,  ///< Clings to the word after it.
        Closes, ///< Clings to the word before it, as a footnote mark does too.
    };

    Range range;
    Side side = Side::Opens;
    qsizetype partner = -1; ///< The index of the mark that it pairs with, if that is in the text.
};

[[nodiscard]] std::vector<InlineMark> findInlineMarks(QStringView text);

/// The length of the mark at `position` if it is one that holds letters: a link's address, a footnote
/// mark or an HTML tag. Otherwise 0.
[[nodiscard]] qsizetype letteredMarkLength(QStringView text, qsizetype position);

} // namespace stet
