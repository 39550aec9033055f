#include "ui/outline/bindertree.h"

#include "ui/outline/outlinerows.h"

#include <QDrag>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace stet {

BinderTree::BinderTree(BinderModel &model) : m_model(model)
{
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    setModel(&model);
    outlinerows::dress(*this);
    setHeaderHidden(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setEditTriggers(DoubleClicked);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            if (!m_isUnfolding)
                m_isOpen.insert(index.data().toString(), isExpanded(index));
        });
    }
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        unfold({});
        followCaret(m_caret);
    });
    // A click below the last row would take the mark off the caret's chapter.
    connect(
        selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            if (!selectionModel()->hasSelection())
                selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
        },
        Qt::QueuedConnection);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            if (const std::optional<BinderRow> row = m_model.rowOf(index)) {
                emit chosen(row->range.start);
                setCurrentIndex(index); // The caret cannot rest in a row that has no text.
            }
        });
    }
    unfold({});
}

void BinderTree::followCaret(qsizetype position)
{
    m_caret = position;
    QModelIndex shown = m_model.indexAt(position);
    for (QModelIndex above = shown.parent(); above.isValid(); above = above.parent()) {
        if (!isExpanded(above))
            shown = above;
    }
    if (shown != currentIndex() && state() != EditingState)
        setCurrentIndex(shown);
}

void BinderTree::reveal(qsizetype position)
{
    setCurrentIndex(m_model.indexAt(position));
    scrollTo(currentIndex());
}

/// Without a picture of the row, which would hide the line that shows where it will go.
void BinderTree::startDrag(Qt::DropActions actions)
{
    auto *drag = new QDrag(this);
    drag->setMimeData(m_model.mimeData({currentIndex()}));
    drag->exec(actions, Qt::MoveAction);
}

void BinderTree::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (m_model.hasChildren(index) && index.isValid()
        && outlinerows::arrowIn(visualRect(index), index).contains(event->position().toPoint()))
        setExpanded(index, !isExpanded(index));
    else
        QTreeView::mousePressEvent(event);
}

/// Until the writer says otherwise, scenes are folded away and all else is shown.
void BinderTree::unfold(const QModelIndex &parent)
{
    const QScopedValueRollback unfolding(m_isUnfolding, true);
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        if (const std::optional<BinderRow> last =
                m_model.rowOf(m_model.index(m_model.rowCount(index) - 1, 0, index))) {
            setExpanded(index, m_isOpen.value(index.data().toString(), !last->isScene));
            unfold(index);
        }
    }
}

} // namespace stet
