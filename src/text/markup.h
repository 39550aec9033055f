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

    enum class Kind {
        Style, ///< Emphasis, code or an HTML tag.
        Link,
        WikiLink,
        Reference, ///< A footnote or its mark, or a citation. Like the next two, it has no partner.
        Comment,
        Picture,
    };

    Range range;
    Side side = Side::Opens;
    qsizetype partner = -1; ///< The index of the mark that it pairs with, if that is in the text.
    Kind kind = Kind::Style;

    /// Whether it stands by itself, and not round some words.
    [[nodiscard]] bool isAside() const { return kind >= Kind::Reference; }
};

[[nodiscard]] std::vector<InlineMark> findInlineMarks(QStringView text);

/// The length of the mark at `position` if it is one that holds letters: a link's address, a footnote
/// mark or an HTML tag. Otherwise 0.
[[nodiscard]] qsizetype letteredMarkLength(QStringView text, qsizetype position);

/// The length of the comment or citation at `position`, or 0. A quote of the sentence may leave it out.
[[nodiscard]] qsizetype remarkLength(QStringView text, qsizetype position);

} // namespace stet
