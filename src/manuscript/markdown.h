#pragma once

#include "text/range.h"

#include <QFlags>

#include <vector>

namespace stet {

enum class Style {
    Emphasis = 0x01,
    Strong = 0x02,
    Struck = 0x04,
    Code = 0x08,
    Link = 0x10,     ///< The words of a link.
    Address = 0x20,  ///< A web or mail address that is written out.
    Footnote = 0x40, ///< A footnote's mark, or the label that opens its text.
    Markup = 0x80,   ///< Signs that are not read aloud: stars, hashes, bullets, a link's target, HTML.
};
Q_DECLARE_FLAGS(Styles, Style)
Q_DECLARE_OPERATORS_FOR_FLAGS(Styles)

struct StyledRun {
    Range range;
    Styles styles;
};

struct StyledParagraph {
    int headingLevel = 0;
    bool isQuotation = false;
    std::vector<StyledRun> runs; ///< In order and not overlapping. Plain text has none.
};

/// Reads the Markdown of one paragraph, which may span lines. Indentation does not make it code.
[[nodiscard]] StyledParagraph styleParagraph(QStringView paragraph);

/// A block that is not running prose, as whole lines. A code block's fences are not included.
struct MarkdownBlock {
    enum class Kind { Heading, Code, Html, Table };

    Range range;
    Kind kind = Kind::Heading;
    int level = 0;
};

enum class Indentation { IsCode, IsProse };

[[nodiscard]] std::vector<MarkdownBlock> findMarkdownBlocks(QStringView text, Indentation indentation);

/// `text` on one line, in a form that Markdown shows as it is.
[[nodiscard]] QString escapeMarkdown(QStringView text);

} // namespace stet
