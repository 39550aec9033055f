#pragma once

#include <QPlainTextDocumentLayout>
#include <QTextCharFormat>

namespace stet {

/// The part of the column's width that a block's lines take. It is carried by the first of the formats of the
/// block's QTextLayout, so that a change of it has the block laid out again.
struct Measure {
    qreal left = 0;
    qreal right = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
    int indent = 0; ///< Of its first line, in pixels.

    [[nodiscard]] QTextCharFormat toFormat() const;
    [[nodiscard]] static Measure of(const QTextLayout &layout);

    friend bool operator==(const Measure &, const Measure &) = default;
};

/// Gives QPlainTextEdit, which ignores block formats, the line height, paragraph gaps and indents of a page.
class SpacedLayout final : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    /// Paragraphs that are told apart by their indents need little room between them.
    void setHasIndents(bool hasIndents);

    [[nodiscard]] QRectF blockBoundingRect(const QTextBlock &block) const override;

private:
    void fitToMeasure(QTextBlock block) const;

    bool m_hasIndents = false;
};

} // namespace stet
