#pragma once

#include <QPlainTextDocumentLayout>
#include <QTextCharFormat>
#include <QTextCursor>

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

protected:
    void documentChanged(int from, int removed, int added) override;

private:
    void fitToMeasure(const QTextBlock &block) const;
    void breakLines(QTextBlock block) const;

    QTextCursor m_typedIn;   ///< In the block that keeps its glyphs.
    mutable QRectF m_column; ///< Of the last line that Qt laid out for a block with a measure.
    int m_blockCount = 1;
    bool m_hasIndents = false;
};

} // namespace stet
