#pragma once

#include "formats/rich/richtext.h"

#include <QFont>
#include <QMarginsF>

/// The customs of the page. All lengths are in points.
namespace stet::pages {

struct PageMetrics {
    QMarginsF margins;
    QFont font;
    qreal lineHeight = 0; ///< Of single-spaced lines.
};

[[nodiscard]] PageMetrics metricsOf(const rich::Text &text);

struct ParagraphMetrics {
    qreal left = 0;
    qreal width = 0; ///< 0 for all that there is, less `right`.
    qreal right = 0;
    qreal firstLine = 0;
    qreal above = 0;
    qreal below = 0;
    bool keepsAboveAtTop = false; ///< Other space above a paragraph vanishes at the top of a page.
    qreal spacing = 1;
    qreal scale = 1; ///< Of the font.
    Qt::Alignment alignment = Qt::AlignLeft;
    rich::Looks looks;
    bool isUpperCase = false;
    bool keepsWithNext = false;
    bool isRuled = false; ///< With a bar in the margin, and its changes in colour.
};

/// Without the indents of quotations and lists, which are `indentStep` for each level.
[[nodiscard]] ParagraphMetrics metricsOf(const rich::Paragraph &paragraph, rich::Layout layout);

inline constexpr qreal indentStep = 36;

[[nodiscard]] QFont typewriterFont();

} // namespace stet::pages
