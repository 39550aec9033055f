#include "ui/outline/otherfiles.h"

#include "ui/outline/outlinerows.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QVBoxLayout>

namespace stet {

OtherFiles::OtherFiles(Book &book, Binder &binder) : m_book(book), m_binder(binder), m_list(new QListWidget)
{
    m_list->setObjectName("otherFiles");
    m_list->setAccessibleName(tr("Not in the book"));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setUniformItemSizes(true);
    outlinerows::dress(*m_list);
    QLabel *caption = controls::label(tr("NOT IN THE BOOK"), "caption");
    caption->setContentsMargins(18, 12, 0, 6);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(0);
    column->addWidget(controls::rule());
    column->addWidget(caption);
    column->addWidget(m_list);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QListWidgetItem *item) {
            if (const QString path = m_paths.value(m_list->row(item));
                path.isEmpty() || path.startsWith(trashFolder))
                showMenu(item, m_list->visualItemRect(item).bottomLeft());
            else
                emit openWanted(path);
        });
    }
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](const QPoint &place) { showMenu(m_list->currentItem(), place); });
    if (book.folder())
        connect(book.folder(), &BookFolder::contentsChanged, this, &OtherFiles::reload, Qt::QueuedConnection);
    connect(&book.record(), &BookRecord::loaded, this, &OtherFiles::reload);
    connect(&book.analysis(), &LiveAnalysis::changed, this, &OtherFiles::reload);
    hide();
    reload();
}

void OtherFiles::reload()
{
    constexpr int mostShown = 5;
    const QStringList paths = m_book.folder() ? m_book.folder()->others() : QStringList();
    const QList<Binder::Removed> removed = m_binder.removed();
    if (paths == m_paths && removed == m_removed)
        return;
    m_paths = paths;
    m_removed = removed;
    m_list->clear();
    const auto add = [this](const QString &title, const QString &tip, bool isRemoved) {
        auto *item = new QListWidgetItem(title, m_list);
        item->setToolTip(controls::plainTip(tip));
        item->setData(outlinerows::FigureRole, isRemoved ? tr("removed") : QString());
        item->setData(outlinerows::IsMinorRole, isRemoved);
    };
    for (const QString &path : paths)
        add(QFileInfo(path).completeBaseName(), path, path.startsWith(trashFolder));
    for (const Binder::Removed &passage : removed)
        add(passage.title, passage.title, true);
    m_list->setFixedHeight(std::min(m_list->count(), mostShown) * outlinerows::height);
    setHidden(m_list->count() == 0);
}

void OtherFiles::showMenu(const QListWidgetItem *item, const QPoint &place)
{
    if (!item || findChild<QMenu *>())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const int row = m_list->row(item);
    if (const QString path = m_paths.value(row); !path.isEmpty()) {
        controls::addEntry(*menu, "includeFile",
                           path.startsWith(trashFolder) ? tr("&Restore") : tr("&Add to Book"), {}, this,
                           [this, path] { emit includeWanted(path); });
        controls::addEntry(*menu, "openBeside", tr("&Open Beside the Text"), {}, this,
                           [this, path] { emit openWanted(path); });
    } else {
        controls::addEntry(
            *menu, "restorePassage", tr("&Restore After This Chapter"), {}, this,
            [this, passage = m_removed[row - m_paths.size()]] { emit restoreWanted(passage); });
    }
    menu->popup(m_list->viewport()->mapToGlobal(place));
}

} // namespace stet
