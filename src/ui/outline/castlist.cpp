#include "ui/outline/castlist.h"

#include "ui/outline/outlinerows.h"
#include "ui/widgets/controls.h"

#include <QContextMenuEvent>
#include <QInputDialog>
#include <QMenu>

namespace stet {

CastModel::CastModel(LiveOverview &overview) : m_overview(overview), m_cast(overview.cast())
{
    connect(&overview, &LiveOverview::changed, this, &CastModel::reload);
}

int CastModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_cast.size());
}

QVariant CastModel::data(const QModelIndex &index, int role) const
{
    const CastMember &member = m_cast[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return member.name;
    case Qt::ToolTipRole:
        return controls::plainTip(member.forms.join(", "));
    case Qt::AccessibleDescriptionRole:
    case outlinerows::FigureRole:
        return m_overview.chapters().count(member.chapters.size());
    default:
        return {};
    }
}

Qt::ItemFlags CastModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CastModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const CastMember member = m_cast[index.row()];
    const QString name = value.toString().simplified();
    if (role != Qt::EditRole || name.isEmpty() || name == member.name)
        return false;
    m_overview.editCast([&](CastEdits &edits) { edits.rename(member, name); });
    return true;
}

void CastModel::reload()
{
    // A reset would close a name that is being edited, and scroll the list.
    const bool isSameCast =
        std::ranges::equal(m_cast, m_overview.cast(), {}, &CastMember::name, &CastMember::name);
    if (!isSameCast)
        beginResetModel();
    m_cast = m_overview.cast();
    if (!isSameCast)
        endResetModel();
    else if (!m_cast.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1), {outlinerows::FigureRole});
}

CastList::CastList(LiveOverview &overview) : m_overview(overview), m_model(overview)
{
    setObjectName("cast");
    setAccessibleName(tr("Cast"));
    setModel(&m_model);
    setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::DoubleClicked);
    outlinerows::dress(*this);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &QWidget::updateGeometry);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex &index) { emit chosen(m_model.cast()[index.row()]); });
}

void CastList::fillMenu(QMenu &menu)
{
    menu.clear();
    if (const QPersistentModelIndex index = currentIndex(); index.isValid()) {
        const CastMember member = m_model.cast()[index.row()];
        menu.addAction(tr("&Rename “%1”").arg(controls::literal(member.name)), this,
                       [this, index] { edit(index); });
        QMenu *merge = menu.addMenu(tr("&Merge Into"));
        merge->setStyleSheet("QMenu { menu-scrollable: 1; }");
        merge->setEnabled(m_model.rowCount() > 1);
        for (const CastMember &other : m_model.cast()) {
            if (other.name != member.name) {
                merge->addAction(controls::literal(other.name), this, [this, member, name = other.name] {
                    m_overview.editCast([&](CastEdits &edits) { edits.rename(member, name); });
                });
            }
        }
        menu.addAction(tr("Remo&ve from the Cast"), this, [this, member] {
            m_overview.editCast([&](CastEdits &edits) { edits.remove(member); });
        });
        menu.addSeparator();
    }
    menu.addAction(tr("&Add a Character…"), this, &CastList::askForName);
    menu.addAction(tr("&Undo All Corrections"), this,
                   [this] { m_overview.editCast([](CastEdits &edits) { edits = {}; }); })
        ->setEnabled(m_overview.isCastEdited());
}

QSize CastList::sizeHint() const
{
    constexpr int mostRows = 8;
    return {100, std::min(mostRows, m_model.rowCount()) * outlinerows::height};
}

void CastList::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

void CastList::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && currentIndex().isValid() && state() != EditingState)
        emit chosen(m_model.cast()[currentIndex().row()]);
    else
        QListView::keyPressEvent(event);
}

void CastList::askForName()
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add a Character"));
    dialog->setLabelText(tr("The words by which the text calls them, such as “the pilot”:"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString &name) { m_overview.editCast([&](CastEdits &edits) { edits.add(name); }); });
    dialog->open();
}

} // namespace stet
