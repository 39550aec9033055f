#include "ui/activity/timeline.h"

#include "base/tr.h"
#include "ui/theme/colours.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace stet {
namespace {

constexpr int barColumn = 2;
constexpr int callRole = Qt::UserRole;
constexpr int barRole = Qt::UserRole + 1;

/// Places on the run's axis of time, from 0 to 1.
struct Bar {
    double sent = 0;
    double firstToken = 0;
    double ended = 0;
    CallStatus status = CallStatus::Done;
};

/// A bar is pale while the call waits for its first token, and solid while the reply streams.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(barRole).isValid())
            return;
        const auto bar = index.data(barRole).value<Bar>();
        const QRectF axis(option.rect.left() + 8, option.rect.center().y() - 4, option.rect.width() - 16, 10);
        const auto span = [&](double from, double to) {
            constexpr double thinnest = 3;
            return QRectF(axis.left() + from * axis.width(), axis.top(),
                          std::max(thinnest, (to - from) * axis.width()), axis.height());
        };
        const QColor solid = colourOf(bar.status, Colours::of(option.palette));
        QColor pale = solid;
        pale.setAlphaF(0.25F);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(solid);
        painter->setBrush(pale);
        painter->drawRoundedRect(span(bar.sent, bar.ended), 2, 2);
        painter->setBrush(solid);
        if (bar.firstToken < bar.ended)
            painter->drawRoundedRect(span(bar.firstToken, bar.ended), 2, 2);
        painter->restore();
    }

private:
    static QColor colourOf(CallStatus status, const Colours &colours)
    {
        if (status == CallStatus::Done)
            return colours.accent;
        return status == CallStatus::Failed || status == CallStatus::SchemaError ? colours.removed
                                                                                 : colours.muted;
    }
};

QTreeWidgetItem *alignNumbers(QTreeWidgetItem *row, qsizetype firstNumber)
{
    for (int column = int(firstNumber); column < row->columnCount(); ++column)
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

void setHeadings(QTreeWidget &view, const QStringList &headings, qsizetype firstNumber, int stretched)
{
    view.clear();
    view.setHeaderLabels(headings);
    alignNumbers(view.headerItem(), firstNumber);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionsMovable(false);
    view.header()->setMinimumSectionSize(64);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
}

Bar barOf(const CallRecord &call, const QDateTime &from, const QDateTime &to)
{
    const auto place = [&](const QDateTime &time) {
        return double(from.msecsTo(time)) / double(std::max<qint64>(1, from.msecsTo(to)));
    };
    return {place(call.started), place(call.firstToken.isValid() ? call.firstToken : call.ended),
            place(call.ended), call.status};
}

} // namespace

void showTable(QTreeWidget &view, const activity::Table &table, int stretched)
{
    setHeadings(view, table.headings, table.firstNumber, stretched);
    QList<QTreeWidgetItem *> rows;
    for (const QStringList &cells : table.rows)
        rows.append(alignNumbers(new QTreeWidgetItem(cells), table.firstNumber));
    view.addTopLevelItems(rows);
}

void showTimeline(QTreeWidget &view, const Run &run)
{
    if (!view.itemDelegateForColumn(barColumn))
        view.setItemDelegateForColumn(barColumn, new BarDelegate(&view));
    activity::Table blank = activity::callsTable(run, {});
    blank.headings.insert(barColumn, Tr::tr("Timeline (pale until the first token)"));
    const qsizetype firstNumber = blank.firstNumber + 1;
    setHeadings(view, blank.headings, firstNumber, barColumn);
    view.setIndentation(12);

    const QList<Tier> tiers = tiersOf(run);
    for (const Tier &tier : tiers) {
        auto *heading = new QTreeWidgetItem(&view, {activity::tierTitle(tier)});
        QFont strong = view.font();
        strong.setWeight(QFont::DemiBold);
        heading->setFont(0, strong);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFirstColumnSpanned(true);

        QList<QStringList> rows = activity::callsTable(run, tier).rows;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            rows[i].insert(barColumn, QString());
            QTreeWidgetItem *row = alignNumbers(new QTreeWidgetItem(heading, rows[i]), firstNumber);
            row->setData(0, callRole, QVariant::fromValue(tier.calls[i]));
            row->setData(
                barColumn, barRole,
                QVariant::fromValue(barOf(tier.calls[i], tiers.first().started, tiers.last().ended)));
        }
    }
    view.expandAll();
}

std::optional<CallRecord> callOf(const QTreeWidgetItem *row)
{
    if (!row || !row->parent())
        return {};
    return row->data(0, callRole).value<CallRecord>();
}

} // namespace stet
