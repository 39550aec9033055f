#include "ui/outline/outlinerows.h"

#include "manuscript/binderrows.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stet::outlinerows {
namespace {

constexpr int synopsisHeight = 15;

/// A ring that is half full for a revised row, and full for one that is done.
void paintStatus(QPainter &painter, const QRectF &ring, Progress status, const Colours &colours)
{
    const QColor colour = status == Progress::Done ? colours.added : colours.accent;
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(ring);
    painter.setBrush(colour);
    painter.drawChord(ring, 90 * 16, (status == Progress::Done ? 360 : 180) * 16);
}

class OutlineDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {1, height + (index.data(SynopsisRole).toString().isEmpty() ? 0 : synopsisHeight)};
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect.adjusted(10, 0, -6, height - option.rect.height()));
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
        row.adjust(8, 0, -8, height - row.height());
        if (index.data(DepthRole).isValid()) {
            const QRect arrow = arrowIn(option.rect, index);
            if (option.state.testFlag(QStyle::State_Children))
                icon(option.state.testFlag(QStyle::State_Open) ? QString("chevron-down")
                                                               : QString("chevron-right"))
                    .paint(painter, QRect(arrow.center() - QPoint(3, 4), QSize(10, 10)));
            row.setLeft(arrow.right() + 1);
        }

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
        const QString synopsis = index.data(SynopsisRole).toString();
        const QRect below(row.left(), row.bottom() - 6, option.rect.right() - 14 - row.left(),
                          synopsisHeight);
        painter->drawText(below, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(synopsis, Qt::ElideRight, below.width()));
        if (const auto status = Progress(index.data(StatusRole).toInt()); status != Progress::Draft) {
            paintStatus(*painter, QRectF(row.right() - 8.5, row.center().y() - 3.5, 8, 8), status, colours);
            row.setRight(row.right() - 15);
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
        painter->setPen(index.data(IsMinorRole).toBool() && !isCurrent ? colours.muted : colours.text);
        painter->drawText(
            row, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, row.width()));
        painter->restore();
    }
};

} // namespace

QRect arrowIn(const QRect &row, const QModelIndex &index)
{
    return {row.left() + 10 + 12 * std::min(3, index.data(DepthRole).toInt()), row.top(), 18, height};
}

void dress(QAbstractItemView &list)
{
    list.setItemDelegate(new OutlineDelegate(&list));
    list.setFrameShape(QFrame::NoFrame);
    list.setFocusPolicy(Qt::TabFocus);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.viewport()->setAutoFillBackground(false);
}

} // namespace stet::outlinerows
