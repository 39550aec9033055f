#include "ui/outline/outlinepanel.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace stet {
namespace {

class OutlineDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {1, 30};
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
        row.adjust(8 + 12 * std::min(3, index.data(OutlineModel::DepthRole).toInt()), 0, -8, 0);

        const QString words = option.locale.toString(index.data(OutlineModel::WordsRole).toLongLong());
        painter->setFont(fonts::controls(11));
        painter->setPen(colours.muted);
        painter->drawText(row, Qt::AlignVCenter | Qt::AlignRight, words);
        row.setRight(row.right() - painter->fontMetrics().horizontalAdvance(words) - 7);

        if (const int notes = index.data(OutlineModel::NotesRole).toInt()) {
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

OutlineModel::OutlineModel(const Structure &structure, const NoteBoard &board)
    : m_structure(structure), m_board(board)
{
    connect(&structure, &Structure::changed, this, &OutlineModel::reload);
    connect(&board, &NoteBoard::changed, this, &OutlineModel::reload);
    reload();
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (index.row() + m_skipped >= m_structure.outline().size())
        return {}; // A view may ask while the model is being reset.
    const OutlineEntry &entry = entryAt(index.row());
    const auto openNotes = [&] {
        int count = 0;
        for (const qsizetype card : m_board.liveCardsIn(entry.range))
            count += int(m_board.cards()[card].noteIds.size());
        return count;
    };
    switch (role) {
    case Qt::DisplayRole:
        return entry.heading;
    case Qt::ToolTipRole:
        return controls::plainTip(entry.heading);
    case Qt::AccessibleDescriptionRole:
        return tr("%Ln word(s)", nullptr, int(entry.words)) + ", "
               + tr("%Ln open note(s)", nullptr, openNotes());
    case DepthRole:
        return entry.depth - m_skipped;
    case WordsRole:
        return qint64(entry.words);
    case NotesRole:
        return openNotes();
    default:
        return {};
    }
}

qsizetype OutlineModel::startOf(const QModelIndex &index) const
{
    return entryAt(index.row()).range.start;
}

QModelIndex OutlineModel::indexAt(qsizetype position) const
{
    const QList<OutlineEntry> &outline = m_structure.outline();
    const auto next = std::ranges::partition_point(
        outline, [=](const OutlineEntry &entry) { return entry.range.start <= position; });
    return index(int(next - outline.begin()) - 1 - m_skipped);
}

void OutlineModel::reload()
{
    const QList<OutlineEntry> &outline = m_structure.outline();
    m_skipped = int(outline.size() > 1 && std::ranges::count(outline, 0, &OutlineEntry::depth) == 1);
    if (const int rows = int(outline.size()) - m_skipped; rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0), index(rows - 1));
    }
}

OutlinePanel::OutlinePanel(const Structure &structure, const NoteBoard &board)
    : m_model(structure, board), m_list(new QListView)
{
    m_list->setObjectName("outline");
    m_list->setAccessibleName(tr("Outline"));
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new OutlineDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);
    setFocusProxy(m_list);

    QLabel *caption = controls::label(tr("OUTLINE"), "caption");
    caption->setContentsMargins(18, 16, 0, 8);
    QLabel *empty = controls::paragraph(
        tr("Chapters appear here. Begin a line with # to make a heading, or write “Chapter 1”."), "muted");
    empty->setContentsMargins(18, 0, 16, 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption);
    column->addWidget(empty);
    column->addWidget(m_list, 1);

    const auto rowsChanged = [this, empty] {
        empty->setVisible(m_model.rowCount() == 0);
        followCaret(m_caret);
    };
    connect(&m_model, &QAbstractItemModel::modelReset, this, rowsChanged);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_list, signal, this,
                [this](const QModelIndex &index) { emit chosen(m_model.startOf(index)); });
    rowsChanged();
}

void OutlinePanel::followCaret(qsizetype position)
{
    m_caret = position;
    if (const QModelIndex index = m_model.indexAt(position); index != m_list->currentIndex())
        m_list->setCurrentIndex(index);
}

void OutlinePanel::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Colours::of(palette()).side);
}

} // namespace stet
