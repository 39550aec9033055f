#pragma once

#include "text/range.h"

#include <QList>

#include <array>

namespace stet {

/// A piece of what Obsidian, pandoc, Leanpub, TeX and CriticMarkup add to Markdown.
struct DialectSpan {
    enum class Kind : quint8 {
        Private,         ///< See CommentScan::comments.
        Unclosed,        ///< The mark that opens such a comment, if nothing closes it.
        Formula,         ///< Math, or a command of TeX.
        Citation,        ///< `[@key, p. 4]`, or a cross-reference such as `@fig:map`.
        Directive,       ///< For some tool: `{#id}`, `{mainmatter}`, `:::`, `^block-id`.
        Attributed,      ///< `[words]{.class}`
        Tag,             ///< Of HTML, other than those that only give words a look.
        Callout,         ///< `[!note]`
        LineMarker,      ///< The `A` of `A>`, or the `-` of `-#`.
        WikiLink,        ///< `[[page]]` or `[[page|words]]`
        Embed,           ///< `![[picture]]`
        Highlight,       ///< `==words==`
        InlineNote,      ///< `^[words]`
        CriticChange,    ///< `{++new++}`, `{--words--}` or `{~~words~>new~~}`
        CriticHighlight, ///< `{==words==}`
    };

    Kind kind = Kind::Private;
    Range range; ///< One with no words includes the space that would be left over without it.
    Range words; ///< What of it a reader meets.

    /// The rest of it, on either side.
    [[nodiscard]] std::array<Range, 2> marks() const
    {
        return {{{range.start, words.start}, {words.end, range.end}}};
    }
};

using DialectSpans = QList<DialectSpan>;

/// The one place that tells prose from these kinds of markup. Spans are in the order of their starts, and one
/// may lie within another. Code has none.
///
/// md4c's own extensions would not do: they give no positions, and 0.4 takes `$5, not $6` for math.
[[nodiscard]] DialectSpans findDialectSpans(QStringView text);

/// All that a reader does not meet, in order and apart.
[[nodiscard]] QList<Range> unreadParts(const DialectSpans &spans);

/// The ranges of the spans of one kind.
[[nodiscard]] QList<Range> rangesOf(const DialectSpans &spans, DialectSpan::Kind kind);

} // namespace stet
