#include "ui/window/mainwindow.h"

#include "ui/activity/activitymenu.h"
#include "ui/book/bindermenu.h"
#include "ui/book/foldermenu.h"
#include "ui/book/folderstatus.h"
#include "ui/exchange/exportmenu.h"
#include "ui/exchange/importmenu.h"
#include "ui/help/helpmenu.h"
#include "ui/letter/lettermenu.h"
#include "ui/models/modelstatus.h"
#include "ui/notes/notemenu.h"
#include "ui/notes/othersides.h"
#include "ui/rewrite/rewritemenu.h"
#include "ui/spelling/spellingtools.h"
#include "ui/window/bookmark.h"
#include "ui/window/editmenu.h"
#include "ui/window/filemenu.h"
#include "ui/window/filestatus.h"
#include "ui/window/panes.h"
#include "ui/window/reviewmenu.h"
#include "ui/window/sidetabs.h"
#include "ui/window/viewmenu.h"
#include "ui/window/windowset.h"
#include "ui/window/wordcount.h"
#include "ui/words/synonymmenu.h"

#include <QMenuBar>
#include <QScreen>

namespace stet {
namespace {

const Setting<QByteArray> geometrySetting{"window/geometry"};

} // namespace

template<typename Feature, typename... Args>
Feature &MainWindow::add(Args &&...args)
{
    m_features.push_back(std::make_unique<Feature>(m_parts, std::forward<Args>(args)...));
    return static_cast<Feature &>(*m_features.back());
}

MainWindow::MainWindow(Workspace &workspace, Book &book, WindowSet &windows)
    : m_windows(windows),
      m_parts{workspace,
              book,
              *this,
              *new Editor(book.document(), book.analysis(), workspace.settings()),
              *new Banners,
              *new SidePanel,
              *new StatusLine(workspace.clock()),
              m_menus}
{
    auto *panes = new Panes(m_parts);
    setCentralWidget(panes);
    setAcceptDrops(true);
    // Someone who has used Stet before keeps the page that they know.
    if (!workspace.settings().has(geometrySetting.key) && !workspace.settings().has(hiddenMarkupSetting.key))
        workspace.settings().set(hiddenMarkupSetting, true);
    if (!restoreGeometry(workspace.settings().get(geometrySetting)))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));

    m_fileMenu = &add<FileMenu>(*this, windows);
    add<FileStatus>(*m_fileMenu);
    add<FolderMenu>(*this, windows);
    if (book.folder())
        add<FolderStatus>();
    add<BinderMenu>(*panes);
    add<ImportMenu>(windows);
    add<ExportMenu>();
    add<WordCount>();
    add<Bookmark>();
    add<EditMenu>(*panes);
    m_reviewMenu = &add<ReviewMenu>(*panes);
    add<NoteMenu>();
    add<OtherSides>();
    add<LetterMenu>(*panes);
    add<SideTabs>();
    add<ViewMenu>(*panes, windows);
    add<ModelStatus>();
    add<RewriteMenu>();
    add<SpellingTools>();
    add<SynonymMenu>();
    add<ActivityMenu>(*this, windows);
    add<HelpMenu>();

    m_parts.editor.setFocus();
    connect(m_fileMenu, &FileMenu::closeCancelled, this, &MainWindow::closeCancelled);
    connect(
        &m_parts.editor, &Editor::filesDropped, this,
        [this](const QStringList &paths) { m_windows.open(paths, *this); }, Qt::QueuedConnection);
    connect(&m_parts.editor, &ProseView::aboutToPaint, this, &MainWindow::settle,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
}

MainWindow::~MainWindow()
{
    // A feature may use those added before it, so the last goes first.
    while (!m_features.empty())
        m_features.pop_back();
}

void MainWindow::runChecksWhenLoaded()
{
    connect(&m_parts.book.notePersistence(), &NotePersistence::loaded, this, [this] {
        if (m_parts.book.notes().all().empty())
            m_reviewMenu->runChecks();
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_fileMenu->mayClose());
    if (!event->isAccepted())
        return;
    m_parts.workspace.settings().set(geometrySetting, saveGeometry());
    emit closed();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    // Network drives and some sync clients change a file without any notice.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_parts.book.record().isLoaded())
        m_parts.book.source().checkDisk();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!filesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_windows.open(filesIn(*event->mimeData()), *this);
}

void MainWindow::settle()
{
    m_parts.book.beginEditing();
    emit settled();
}

} // namespace stet
