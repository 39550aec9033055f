#include "ui/spelling/squiggles.h"

#include "ui/theme/colours.h"

#include <QPainter>
#include <QPainterPath>

namespace stet {
namespace {

QPainterPath wave(qreal left, qreal right, qreal y, qreal size)
{
    const int bends = std::max(2, qRound((right - left) / size));
    const qreal step = (right - left) / bends;
    QPainterPath path({left, y});
    for (int i = 0; i < bends; ++i)
        path.quadTo(left + (i + 0.5) * step, y + (i % 2 == 0 ? size : -size) * 0.8, left + (i + 1) * step, y);
    return path;
}

} // namespace

Squiggles::Squiggles(ProseView &view, const Document &document, LiveSpelling &spelling)
    : m_view(view), m_spelling(spelling)
{
    view.addDecoration(this);
    connect(&view, &ProseView::aboutToPaint, &spelling, &LiveSpelling::watch);
    connect(&spelling, &LiveSpelling::changed, view.viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::edited, this,
            [this](const Edits &edits) { m_typedTo = edits.last().rangeAfter().end; });
    // Queued, since the caret moves with each key, and may do so before the document hears of it.
    connect(&view, &QPlainTextEdit::cursorPositionChanged, this, &Squiggles::leaveTypedWord,
            Qt::QueuedConnection);
}

Squiggles::~Squiggles()
{
    m_view.removeDecoration(this);
}

void Squiggles::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    if (view.hidesMarks())
        return;
    const qreal size = view.font().pixelSize();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(Colours::of(view.palette()).removed, std::max(1.1, size / 17), Qt::SolidLine, Qt::RoundCap));
    for (const Misspelling &misspelling : m_spelling.misspellingsIn(visible)) {
        if (misspelling.range.end == m_typedTo && view.selection().end == m_typedTo)
            continue;
        for (const LineBox &box : view.boxesOf(misspelling.range))
            painter.drawPath(wave(box.rect.left(), box.rect.right(), box.baseline + size * 0.17,
                                  std::max(2.5, size / 6.5)));
    }
}

void Squiggles::leaveTypedWord()
{
    if (!m_typedTo || m_view.selection().end == m_typedTo)
        return;
    if (!m_spelling.misspellingsIn({*m_typedTo, *m_typedTo}).empty())
        m_view.viewport()->update();
    m_typedTo.reset();
}

} // namespace stet
