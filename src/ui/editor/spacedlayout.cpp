#include "ui/editor/spacedlayout.h"

#include <QTextBlock>

namespace stet {
namespace {

constexpr qreal lineHeight = 1.54; ///< Of the font's size, whatever leading the font itself asks for.
constexpr qreal blankLine = 0.7;   ///< Of a line.
constexpr qreal paragraphGap = 0.4;

bool isBlank(const QTextBlock &block)
{
    return block.length() <= 1;
}

} // namespace

void SpacedLayout::setHardWrapped(bool isHardWrapped)
{
    if (std::exchange(m_isHardWrapped, isHardWrapped) != isHardWrapped)
        requestUpdate();
}

QRectF SpacedLayout::blockBoundingRect(const QTextBlock &block) const
{
    QRectF rect = QPlainTextDocumentLayout::blockBoundingRect(block); // Lays the block out.
    if (rect.isNull())
        return rect;
    const QTextLayout &layout = *block.layout();
    const int pitch = qRound(document()->defaultFont().pixelSize() * lineHeight);
    const bool isGap = isBlank(block) && block.next().isValid() && layout.preeditAreaText().isEmpty();

    qreal y = 0;
    for (int i = 0; i < layout.lineCount(); ++i) {
        QTextLine line = layout.lineAt(i);
        // A heading's larger letters get the room they need; a fallback font's slightly taller ones do not.
        const qreal room =
            line.height() > pitch * 1.2 ? std::ceil(line.height()) : qRound(pitch * (isGap ? blankLine : 1));
        line.setPosition({line.x(), y + std::floor((room - line.height()) / 2)});
        y += room;
    }
    // Paragraphs that are typed with no blank line between them still need telling apart.
    if (!m_isHardWrapped && layout.lineCount() > 1 && !isBlank(block.next()))
        y += qRound(pitch * paragraphGap);
    rect.setHeight(y);
    return rect;
}

} // namespace stet
