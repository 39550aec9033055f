#include "ui/widgets/sidepage.h"

#include "ui/theme/colours.h"

#include <QPainter>
#include <QPainterPath>

namespace stet {

SidePage::SidePage() : m_column(new QVBoxLayout)
{
    auto *content = new QWidget;
    auto *outer = new QVBoxLayout(content);
    outer->setContentsMargins(14, 12, 14, 16);
    outer->addLayout(m_column);
    outer->addStretch(1);
    m_column->setSpacing(10);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void paintCardFrame(QPainter &painter, const QWidget &card, const QColor &edge, bool isRaised)
{
    const Colours &colours = Colours::of(card.palette());
    QPainterPath shape;
    shape.addRoundedRect(QRectF(card.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isRaised ? colours.outline : colours.border);
    painter.setBrush(colours.card);
    painter.drawPath(shape);
    if (edge.isValid()) {
        painter.setClipRect(0, 0, 4, card.height());
        painter.setPen(edge);
        painter.setBrush(edge);
        painter.drawPath(shape);
    }
    painter.restore();
}

CardFrame::CardFrame() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(9);
}

void CardFrame::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintCardFrame(painter, *this, {}, true);
}

QWidget *rowOf(std::initializer_list<QWidget *> widgets)
{
    auto *made = new QWidget;
    auto *row = new QHBoxLayout(made);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget *widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return made;
}

void clearLayout(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace stet
