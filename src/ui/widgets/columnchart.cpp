#include "ui/widgets/columnchart.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QKeyEvent>
#include <QPainter>

namespace stet {

ColumnChart::ColumnChart(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ColumnChart::setCurrent(qsizetype index)
{
    if (std::exchange(m_current, index) != index)
        update();
}

void ColumnChart::pointAt(qsizetype index)
{
    if (std::exchange(m_pointedAt, index) == index)
        return;
    setCursor(index < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
    emit pointedAt(index);
}

void ColumnChart::paintEvent(QPaintEvent *)
{
    const Colours &colours = Colours::of(palette());
    QPainter painter(this);
    painter.setFont(fonts::controls(11));
    for (const qsizetype index : {m_current, m_pointedAt}) {
        if (index >= 0)
            painter.fillRect(columnOf(index), colours.hover);
    }
    paintPlot(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    if (m_current >= 0) {
        const QPointF tip(columnOf(m_current).center().x(), columnOf(m_current).bottom() + 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.text);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(4, 6), tip + QPointF(-4, 6)}));
    }
    if (hasFocus()) {
        painter.setPen(colours.accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void ColumnChart::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(indexAt(event->position()));
}

void ColumnChart::mousePressEvent(QMouseEvent *event)
{
    if (const qsizetype index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        emit chosen(index);
}

void ColumnChart::leaveEvent(QEvent *)
{
    pointAt(-1);
}

void ColumnChart::keyPressEvent(QKeyEvent *event)
{
    const qsizetype last = count() - 1;
    const QHash<int, qsizetype> targets{{Qt::Key_Left, m_current - 1},
                                        {Qt::Key_Right, m_current + 1},
                                        {Qt::Key_Home, 0},
                                        {Qt::Key_End, last}};
    if (last >= 0 && targets.contains(event->key()))
        emit chosen(std::clamp<qsizetype>(targets.value(event->key()), 0, last));
    else
        QWidget::keyPressEvent(event);
}

} // namespace stet
