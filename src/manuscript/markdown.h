#pragma once

#include "text/dialects.h"

#include <QFlags>

#include <functional>
#include <vector>

namespace stet {

enum class Style {
    Emphasis = 0x01,
    Strong = 0x02,
    Struck = 0x04,
    Code = 0x08,     ///< Also math and TeX.
    Link = 0x10,     ///< The words of a link.
    Address = 0x20,  ///< What names something else, letter for letter: a web address, a citation, a page.
    Footnote = 0x40, ///< A footnote's mark, or the label that opens its text.
    Markup = 0x80,   ///< Signs that are not read aloud: stars, hashes, bullets, a link's target, HTML.
    Private = 0x100, ///< Markup that is the writer's comment to themselves.
    Entity = 0x200,  ///< Markup that stands for a character.
    Highlighted = 0x400,
    Tracked = 0x800, ///< Any part of a change in CriticMarkup.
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

/// Its words on one line, as a reader meets them.
[[nodiscard]] QString plainTextOf(QStringView paragraph);

/// `paragraph` at the same length, with all that md4c would misread put out of its way: the `spans` found in
/// it, a year that would number a list, and a line of a chat that would define a link.
[[nodiscard]] QString maskedForParser(QStringView paragraph, const DialectSpans &spans);

/// The label, if `line` defines a link. One that is not `isUsed` does so only with something like an address.
[[nodiscard]] QString labelDefinedBy(QStringView line,
                                     const std::function<bool(const QString &)> &isUsed = {});

/// The character that `&amp;` or `&#38;` stands for. An entity that is not known stays as it was typed.
[[nodiscard]] QString decodeEntity(QStringView entity);

/// A block that is not running prose, as whole lines. A code block's fences are not included.
struct MarkdownBlock {
    enum class Kind { Heading, Code, Table };

    Range range;
    Kind kind = Kind::Heading;
    int level = 0;
};

enum class Indentation { IsCode, IsProse };

[[nodiscard]] std::vector<MarkdownBlock> findMarkdownBlocks(QStringView text, Indentation indentation);

/// `text` on one line, in a form that Markdown shows as it is.
[[nodiscard]] QString escapeMarkdown(QStringView text);

} // namespace stet
