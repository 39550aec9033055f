#include "ui/editor/spacedlayout.h"

#include "text/booktext.h"

#include <QTextBlock>

namespace stet {
namespace {

constexpr qreal lineHeight = 1.54; ///< Of the font's size, whatever leading the font itself asks for.
constexpr qreal blankLine = 0.7;   ///< Of a line.
constexpr qreal blankLineWithIndents = 0.25;
constexpr qreal paragraphGap = 0.4;
constexpr qreal labelGap = 0.5;

bool isBlank(const QTextBlock &block)
{
    return block.length() <= 1;
}

/// Each time that Qt lays a block out, it puts back the document's own option, which is not absolute.
bool isFitted(const QTextLayout &layout)
{
    return layout.lineCount() > 0 && layout.textOption().alignment().testFlag(Qt::AlignAbsolute);
}

} // namespace

QTextCharFormat Measure::toFormat() const
{
    QTextCharFormat format;
    format.setProperty(QTextFormat::BlockLeftMargin, left);
    format.setProperty(QTextFormat::BlockRightMargin, right);
    format.setProperty(QTextFormat::BlockAlignment, int(alignment.toInt()));
    format.setProperty(QTextFormat::TextIndent, indent);
    return format;
}

Measure Measure::of(const QTextLayout &layout)
{
    const QList<QTextLayout::FormatRange> formats = layout.formats();
    if (formats.isEmpty() || !formats.first().format.hasProperty(QTextFormat::BlockAlignment))
        return {};
    const QTextCharFormat &format = formats.first().format;
    return {format.doubleProperty(QTextFormat::BlockLeftMargin),
            format.doubleProperty(QTextFormat::BlockRightMargin),
            Qt::Alignment::fromInt(format.intProperty(QTextFormat::BlockAlignment)),
            format.intProperty(QTextFormat::TextIndent)};
}

void SpacedLayout::setHasIndents(bool hasIndents)
{
    if (std::exchange(m_hasIndents, hasIndents) != hasIndents)
        requestUpdate();
}

QRectF SpacedLayout::blockBoundingRect(const QTextBlock &block) const
{
    QRectF rect = QPlainTextDocumentLayout::blockBoundingRect(block); // Lays the block out.
    if (rect.isNull())
        return rect;
    fitToMeasure(block);
    const QTextLayout &layout = *block.layout();
    const int pitch = qRound(document()->defaultFont().pixelSize() * lineHeight);
    qreal lines = 1;
    if (isBlank(block) && block.next().isValid() && layout.preeditAreaText().isEmpty())
        lines =
            m_hasIndents && Measure::of(*block.next().layout()).indent > 0 ? blankLineWithIndents : blankLine;

    qreal y = 0;
    for (int i = 0; i < layout.lineCount(); ++i) {
        QTextLine line = layout.lineAt(i);
        // A heading's larger letters get the room they need; a fallback font's slightly taller ones do not.
        const qreal room = line.height() > pitch * 1.2 ? std::ceil(line.height()) : qRound(pitch * lines);
        line.setPosition({line.x(), y + std::floor((room - line.height()) / 2)});
        y += room;
    }
    if (block.length() > 1 && document()->characterAt(block.position()) == labelMark)
        y += qRound(pitch * labelGap);
    // Paragraphs that are typed with no blank line between them still need telling apart.
    if (!m_hasIndents && layout.lineCount() > 1 && !isBlank(block.next()) && Measure::of(layout) == Measure())
        y += qRound(pitch * paragraphGap);
    rect.setHeight(y);
    return rect;
}

/// Shaping is most of the cost of a key. Left to Qt, a paragraph is shaped for its lines, again for its
/// measure, again for the caret and again to be drawn.
void SpacedLayout::documentChanged(int from, int removed, int added)
{
    const QTextBlock block = document()->findBlock(from);
    const bool isTyping = block.isVisible() && block.contains(from + std::max(removed, added));
    if (isTyping && (m_typedIn.isNull() || m_typedIn.block() != block)) {
        if (!m_typedIn.isNull())
            m_typedIn.block().layout()->setCacheEnabled(false);
        m_typedIn = QTextCursor(block);
    }
    if (isTyping)
        block.layout()->setCacheEnabled(true);
    if (isTyping && m_blockCount == document()->blockCount() && isFitted(*block.layout())) {
        const qreal height = blockBoundingRect(block).height();
        breakLines(block);
        if (blockBoundingRect(block).height() == height)
            emit updateBlock(block);
        else
            requestUpdate();
        return;
    }
    m_blockCount = document()->blockCount();
    QPlainTextDocumentLayout::documentChanged(from, removed, added);
}

void SpacedLayout::fitToMeasure(const QTextBlock &block) const
{
    const QTextLayout &layout = *block.layout();
    if (isFitted(layout) || layout.lineCount() == 0 || Measure::of(layout) == Measure())
        return;
    m_column = layout.lineAt(0).rect();
    breakLines(block);
}

void SpacedLayout::breakLines(QTextBlock block) const
{
    QTextLayout &layout = *block.layout();
    const Measure measure = Measure::of(layout);
    QTextOption option = layout.textOption();
    option.setAlignment(measure.alignment | Qt::AlignAbsolute);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLeadingIncluded(true);
        const int indent = line.lineNumber() == 0 ? measure.indent : 0;
        line.setLineWidth(m_column.width() * (measure.right - measure.left) - indent);
        line.setPosition({std::round(m_column.left() + m_column.width() * measure.left) + indent, 0});
    }
    layout.endLayout();
    if (block.lineCount() != layout.lineCount()) {
        block.setLineCount(layout.lineCount());
        // The view scrolls by lines, and may be painting.
        QAbstractTextDocumentLayout *self = document()->documentLayout();
        QMetaObject::invokeMethod(
            self, [self] { emit self->documentSizeChanged(self->documentSize()); }, Qt::QueuedConnection);
    }
}

} // namespace stet
