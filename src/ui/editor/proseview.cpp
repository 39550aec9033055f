#include "ui/editor/proseview.h"

#include "text/edit.h"
#include "ui/editor/spacedlayout.h"
#include "ui/theme/colours.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace stet {
namespace {

constexpr int leastLeftMargin = 24;
constexpr int topMargin = 32;
constexpr int bottomMargin = 12;

} // namespace

ProseView::ProseView()
{
    auto *text = new QTextDocument(this);
    m_layout = new SpacedLayout(text);
    text->setDocumentLayout(m_layout);
    text->setUndoRedoEnabled(false);
    setDocument(text);

    setFrameShape(QFrame::NoFrame);
    setCursorWidth(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // If it came and went, the column would shift.
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ProseView::unclipCaret,
            Qt::QueuedConnection);
}

void ProseView::setColumn(int characters)
{
    if (std::exchange(m_characters, characters) != characters)
        placeColumn();
}

void ProseView::setHasIndents(bool hasIndents)
{
    m_layout->setHasIndents(hasIndents);
}

void ProseView::setColumnFrozen(bool isFrozen)
{
    m_frozenWidth = isFrozen ? std::optional(viewport()->width()) : std::nullopt;
    placeColumn();
}

void ProseView::setHasGutter(bool hasGutter)
{
    m_gutter = hasGutter ? gutterWidth : leastLeftMargin;
    placeColumn();
}

int ProseView::widthFor(int characters) const
{
    return leastLeftMargin + columnWidthFor(characters) + gutterWidth
           + verticalScrollBar()->sizeHint().width();
}

void ProseView::setHidesMarks(bool hides)
{
    m_hidesMarks = hides;
    update();
    viewport()->update();
}

Range ProseView::rangeIn(const QRect &area) const
{
    std::optional<Range> range;
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).top() + contentOffset().y();
         block.isValid() && top <= area.bottom(); block = block.next()) {
        if (range && !block.isVisible())
            break;
        top += blockBoundingRect(block).height();
        if (const Range whole{block.position(), block.position() + block.length() - 1};
            top > area.top() && block.isVisible())
            range = range.value_or(whole).united(whole);
    }
    return range.value_or(Range());
}

QList<LineBox> ProseView::boxesOf(Range range) const
{
    QList<LineBox> boxes;
    QTextBlock block = firstVisibleBlock();
    QPointF origin = blockBoundingGeometry(block).topLeft() + contentOffset();
    for (; block.isValid() && block.position() <= range.end && origin.y() < viewport()->height();
         block = block.next()) {
        const qreal height = blockBoundingRect(block).height();
        const QTextLayout &layout = *block.layout();
        Range local = range.shifted(-block.position());
        // Text that an input method is composing is in the layout but not in the document.
        if (!layout.preeditAreaText().isEmpty())
            local = mapRange(local, Edit{{layout.preeditAreaPosition(), layout.preeditAreaPosition()},
                                         layout.preeditAreaText()});
        for (int i = 0; i < layout.lineCount() && range.start < block.position() + block.length(); ++i) {
            const QTextLine line = layout.lineAt(i);
            const Range part = local.clampedTo({line.textStart(), line.textStart() + line.textLength()});
            if (part.isEmpty())
                continue;
            const auto [left, right] =
                std::minmax({line.cursorToX(int(part.start)), line.cursorToX(int(part.end))});
            const QRectF rect = QRectF(left, line.y(), right - left, line.height()).translated(origin);
            boxes.append({rect, rect.top() + line.ascent()});
        }
        origin.ry() += height;
    }
    return boxes;
}

bool ProseView::isOnScreen(qsizetype position) const
{
    if (!rangeIn(viewport()->rect()).touches({position, position}))
        return false;
    QTextCursor cursor(document());
    cursor.setPosition(int(position));
    return viewport()->rect().contains(cursorRect(cursor).center());
}

qsizetype ProseView::topPosition() const
{
    const QTextBlock block = firstVisibleBlock();
    const int line = verticalScrollBar()->value() - block.firstLineNumber();
    const bool isLaidOut = line > 0 && line < block.layout()->lineCount();
    return block.position() + (isLaidOut ? block.layout()->lineAt(line).textStart() : 0);
}

void ProseView::scrollToTop(qsizetype position)
{
    const QTextBlock block = document()->findBlock(int(position));
    m_layout->ensureBlockLayout(block);
    const QTextLine line = block.layout()->lineForTextPosition(int(position) - block.position());
    verticalScrollBar()->setValue(block.firstLineNumber() + (line.isValid() ? line.lineNumber() : 0));
}

Range ProseView::selection() const
{
    const QTextCursor cursor = textCursor();
    return {cursor.selectionStart(), cursor.selectionEnd()};
}

void ProseView::select(Range range)
{
    range = range.clampedTo({0, document()->characterCount() - 1});
    const bool wasOnScreen = isOnScreen(range.end);
    QTextCursor cursor(document());
    cursor.setPosition(int(range.start));
    cursor.setPosition(int(range.end), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    if (!wasOnScreen)
        centerCursor();
}

QVariant ProseView::inputMethodQuery(Qt::InputMethodQuery query) const
{
    // Qt leaves out the viewport's margins, which would put the candidate window to the left of the caret.
    if (query == Qt::ImCursorRectangle)
        return cursorRect().translated(viewport()->pos());
    return QPlainTextEdit::inputMethodQuery(query);
}

bool ProseView::event(QEvent *event)
{
    // These are the frame's events, not the viewport's: painting and the mouse are in the margins.
    switch (event->type()) {
    case QEvent::Paint:
        QPainter(this).fillRect(rect(), Colours::of(palette()).paper);
        return true;
    case QEvent::Wheel:
        wheelEvent(static_cast<QWheelEvent *>(event));
        return true;
    case QEvent::MouseButtonPress:
        setTextCursor(cursorForPosition(viewport()->mapFromParent(static_cast<QMouseEvent *>(event)->pos())));
        return true;
    case QEvent::Resize:
        placeColumn();
        QPlainTextEdit::event(
            event); // Only this moves the viewport, if the margins have stayed as they were.
        emit columnMoved();
        return true;
    case QEvent::FontChange:
        QPlainTextEdit::event(event);
        setTabStopDistance(columnWidthFor(4));
        placeColumn();
        return true;
    default:
        return QPlainTextEdit::event(event);
    }
}

void ProseView::paintEvent(QPaintEvent *event)
{
    emit aboutToPaint(rangeIn(event->rect()));
    {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), Colours::of(palette()).paper);
        const Range visible = rangeIn(event->rect());
        for (const Decoration *decoration : std::as_const(m_decorations)) {
            painter.save();
            decoration->paint(painter, *this, visible);
            painter.restore();
        }
    }
    QPlainTextEdit::paintEvent(event);
}

void ProseView::mousePressEvent(QMouseEvent *event)
{
    // Qt takes the top line for half hidden, and would move it to the middle under the mouse.
    const int top = verticalScrollBar()->value();
    QPlainTextEdit::mousePressEvent(onNearestLine(*event).get());
    if (centerOnScroll())
        verticalScrollBar()->setValue(top);
}

void ProseView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(onNearestLine(*event).get());
}

void ProseView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(onNearestLine(*event).get());
}

void ProseView::mouseDoubleClickEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseDoubleClickEvent(onNearestLine(*event).get());
}

int ProseView::columnWidthFor(qsizetype characters) const
{
    // A font's own average takes in capitals and symbols, and is far too wide for prose.
    const QString prose = "The last boat left at six, and she had missed it on purpose. ";
    return qRound(QFontMetricsF(font()).horizontalAdvance(prose) * double(characters) / double(prose.size())
                  + 2 * document()->documentMargin());
}

void ProseView::placeColumn()
{
    const int wanted = columnWidthFor(m_characters);
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int column =
        std::max(1, std::min(m_frozenWidth.value_or(wanted), room - leastLeftMargin - m_gutter));
    const int right = std::max(m_gutter, (room - column) / 2);
    const QMargins margins(room - column - right, topMargin, right, bottomMargin);
    if (margins != viewportMargins())
        setViewportMargins(margins);
    emit columnMoved();
}

/// Qt scrolls by its own idea of a line's height, which can leave the caret's line half shown.
void ProseView::unclipCaret()
{
    const QRect caret = cursorRect();
    if (caret.bottom() > viewport()->height() && caret.top() < viewport()->height() + caret.height()
        && QApplication::mouseButtons() == Qt::NoButton)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepAdd);
}

std::unique_ptr<QMouseEvent> ProseView::onNearestLine(const QMouseEvent &event) const
{
    QPointF position = event.position();
    if (position.y() >= 0 && position.y() < viewport()->height()) {
        const QTextBlock block = cursorForPosition(position.toPoint()).block();
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        const auto centreOf = [&](int line) {
            return area.top() + block.layout()->lineAt(line).rect().center().y();
        };
        int nearest = 0;
        while (nearest + 1 < block.layout()->lineCount()
               && position.y() > (centreOf(nearest) + centreOf(nearest + 1)) / 2)
            ++nearest;
        if (block.layout()->lineCount() > 0 && position.y() <= area.bottom())
            position.setY(centreOf(nearest));
    }
    return std::make_unique<QMouseEvent>(event.type(), position, event.globalPosition(), event.button(),
                                         event.buttons(), event.modifiers(), event.pointingDevice());
}

} // namespace stet
