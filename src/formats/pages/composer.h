#pragma once

#include "formats/pages/metrics.h"
#include "formats/rich/structure.h"

#include <QPainter>

#include <functional>

namespace stet::pages {

/// A band across the page that no page break can part: a line, a picture, or a line of each cell in a row.
/// Its lengths are in the device's pixels.
struct Strip {
    qreal height = 0;
    qreal above = 0;
    bool keepsAboveAtTop = false;
    bool keepsWithNext = false;
    bool startsPage = false;
    QString speaker; ///< Whose speech a page break before it would interrupt.

    /// Each is given the strip's top left corner.
    QList<std::function<void(QPainter &, QPointF)>> drawings;
};

using Strips = QList<Strip>;

/// Sets paragraphs in lines.
class Composer {
public:
    /// `area` is the size of a page within its margins, in points.
    Composer(const rich::Text &text, const QPaintDevice &device, QSizeF area);

    /// Takes a paragraph, a speech or a table off the front.
    [[nodiscard]] Strips take(std::span<const rich::Paragraph> &paragraphs);

    /// Words that are no part of the text, set as a paragraph of this role would be.
    [[nodiscard]] Strip line(const QString &words, rich::Role role) const;
    [[nodiscard]] Strip line(const QString &words, const ParagraphMetrics &metrics) const;

    [[nodiscard]] qreal pixels(qreal points) const { return points * m_device.logicalDpiY() / 72; }

private:
    [[nodiscard]] Strips composeParagraph(const rich::Paragraph &paragraph);
    [[nodiscard]] Strips composeAddress(const QString &address) const;
    [[nodiscard]] Strips compose(const QList<rich::Run> &runs, ParagraphMetrics metrics) const;
    [[nodiscard]] Strips composeWords(std::span<const rich::Run> runs, const ParagraphMetrics &metrics) const;
    [[nodiscard]] Strip composePicture(const rich::Run &run, const ParagraphMetrics &metrics) const;
    [[nodiscard]] Strips composeTable(const rich::Table &table) const;
    [[nodiscard]] Strips takeSpeeches(std::span<const rich::Paragraph> &paragraphs) const;

    const rich::Text &m_text;
    const QPaintDevice &m_device;
    QSizeF m_area;
    PageMetrics m_page;
    rich::ListCounter m_lists;
};

} // namespace stet::pages
