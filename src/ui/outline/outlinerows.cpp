#include "ui/outline/outlinerows.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stet::outlinerows {
namespace {

class OutlineDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {1, height};
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect.adjusted(10, 0, -6, 0));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &colours = Colours::of(option.palette);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        QRect row = option.rect.adjusted(10, 0, -6, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours.accent) : Qt::NoPen);
        painter->setBrush(isCurrent ? QBrush(colours.hover) : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        row.adjust(8 + 12 * std::min(3, index.data(DepthRole).toInt()), 0, -8, 0);

        const QString figure = index.data(FigureRole).toString();
        painter->setFont(fonts::controls(11));
        painter->setPen(colours.muted);
        painter->drawText(row, Qt::AlignVCenter | Qt::AlignRight, figure);
        row.setRight(row.right() - painter->fontMetrics().horizontalAdvance(figure) - 7);

        if (const QString number = index.data(NumberRole).toString(); !number.isEmpty()) {
            painter->drawText(row, Qt::AlignVCenter, number);
            // As wide as zeros, so that the names line up.
            QString zeros = number.leftJustified(2, u'0');
            std::ranges::replace_if(zeros, [](QChar c) { return c.isDigit(); }, u'0');
            row.setLeft(row.left() + painter->fontMetrics().horizontalAdvance(zeros) + 5);
        }
        if (const int notes = index.data(NotesRole).toInt()) {
            const QString count = option.locale.toString(notes);
            painter->setFont(fonts::controls(10, QFont::DemiBold));
            const int width = painter->fontMetrics().horizontalAdvance(count) + 12;
            const QRect pill(row.right() - width, row.center().y() - 7, width, 15);
            painter->setPen(Qt::NoPen);
            painter->setBrush(colours.text);
            painter->drawRoundedRect(pill, 7.5, 7.5);
            painter->setPen(colours.paper);
            painter->drawText(pill, Qt::AlignCenter, count);
            row.setRight(pill.left() - 6);
        }

        painter->setFont(fonts::controls(13, isCurrent ? QFont::DemiBold : QFont::Normal));
        painter->setPen(colours.text);
        painter->drawText(
            row, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, row.width()));
        painter->restore();
    }
};

} // namespace

void dress(QListView &list)
{
    list.setItemDelegate(new OutlineDelegate(&list));
    list.setUniformItemSizes(true);
    list.setFrameShape(QFrame::NoFrame);
    list.setFocusPolicy(Qt::TabFocus);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.viewport()->setAutoFillBackground(false);
}

} // namespace stet::outlinerows
