#include "ui/window/windowset.h"

#include "ui/window/mainwindow.h"
#include "workspace/exchange/projectimport.h"

#include <QDir>

#include <QCoreApplication>
#include <QDir>

namespace stet {
namespace {

const Setting<QStringList> openFilesSetting{"files/open"};

/// As in other editors, naming a file that is not there yet starts it.
bool canBeStarted(const QString &path)
{
    const QFileInfo info(path);
    return !info.exists() && !info.suffix().isEmpty() && info.dir().exists();
}

/// Such a window gives way to the next document that is opened.
bool isUnused(const MainWindow *window)
{
    Book &book = window->parts().book;
    return book.source().isUntitled() && book.document().undoStack().count() == 0
           && book.storedBrief().brief() == Brief();
}

void reportUnopened(MainWindow &window, const QStringList &problems)
{
    if (!problems.isEmpty())
        window.parts().banners.postError("open", problems.join(u'\n'));
}

} // namespace

WindowSet::WindowSet(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::bookRecovered, this, [this](Book *book) { present(*book); });
    connect(&workspace.store(), &Store::problemFound, this, [this](const Error &problem) {
        for (MainWindow *window : all())
            window->parts().banners.post("store", {.text = problem.fullText()});
    });
}

WindowSet::~WindowSet()
{
    // The event loop may have ended before it came to the last window's removal.
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void WindowSet::start(const LaunchRequest &request)
{
    QStringList paths = request.files;
    if (paths.isEmpty()) {
        paths = m_workspace.settings().get(openFilesSetting);
        paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    }
    QStringList problems;
    QStringList imports;
    for (const QString &path : std::as_const(paths)) {
        if (needsImport(path)) {
            imports.append(path);
        } else if (canBeStarted(path)) {
            show(m_workspace.create(path))
                .parts()
                .status.announce(tr("There is no such file yet. Saving will make it."));
        } else if (const auto book = m_workspace.open(path)) {
            show(**book);
        } else {
            problems.append(book.error().fullText());
        }
    }
    MainWindow &front = m_windows.empty() ? create() : *m_windows.back();
    reportUnopened(front, problems);
    connect(&front, &MainWindow::settled, &m_workspace, &Workspace::recover);
    if (!imports.isEmpty())
        emit importsChosen(imports, &front);
    if (request.runsChecks)
        front.runChecksWhenLoaded();
}

MainWindow &WindowSet::create()
{
    return show(m_workspace.create());
}

void WindowSet::open(const QStringList &paths, MainWindow &from)
{
    QStringList problems;
    QStringList imports;
    const MainWindow *opened = nullptr;
    for (const QString &path : paths) {
        if (needsImport(path))
            imports.append(path);
        else if (const auto book = m_workspace.open(path))
            opened = &showAt(**book, path);
        else
            problems.append(book.error().fullText());
    }
    reportUnopened(from, problems);
    if (!imports.isEmpty())
        emit importsChosen(imports, &from);
    else if (opened && problems.isEmpty())
        closeBlankWindows(*opened);
}

MainWindow &WindowSet::present(Book &book)
{
    MainWindow &window = show(book);
    closeBlankWindows(window);
    return window;
}

void WindowSet::quit()
{
    for (MainWindow *window : all()) {
        m_quitting.insert(window);
        window->close();
    }
}

QList<MainWindow *> WindowSet::all() const
{
    QList<MainWindow *> windows;
    for (const auto &window : m_windows)
        windows.append(window.get());
    return windows;
}

MainWindow &WindowSet::show(Book &book)
{
    auto found =
        std::ranges::find_if(m_windows, [&](const auto &window) { return &window->parts().book == &book; });
    if (found == m_windows.end()) {
        const QList<MainWindow *> others = all();
        found = m_windows.insert(found, std::make_unique<MainWindow>(m_workspace, book, *this));
        MainWindow *window = found->get();
        if (const auto blank = std::ranges::find_if(others, isUnused); blank != others.end())
            window->restoreGeometry((*blank)->saveGeometry());
        connect(
            window, &MainWindow::closed, this, [this, window] { remove(*window); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        connect(window, &MainWindow::closeCancelled, this, [this, window] { m_quitting.remove(window); });
        connect(window, &MainWindow::settled, this, &WindowSet::rememberOpenFiles);
        if (book.loneFile())
            connect(book.loneFile(), &SourceFile::pathChanged, this, &WindowSet::rememberOpenFiles);
    }
    MainWindow &window = **found;
    window.show();
    window.raise();
    window.activateWindow();
    return window;
}

MainWindow &WindowSet::showAt(Book &book, const QString &path)
{
    MainWindow &window = show(book);
    if (const BookFolder *folder = book.folder()) {
        const QString chapter = QDir(folder->contents().base).relativeFilePath(BookSource::identityOf(path));
        if (const FileSpan *file = findFile(book.document().files(), chapter))
            window.parts().editor.goTo(file->labelLine().start);
    }
    return window;
}

void WindowSet::closeBlankWindows(const MainWindow &except) const
{
    for (MainWindow *window : all()) {
        if (window != &except && isUnused(window))
            window->close();
    }
}

void WindowSet::remove(MainWindow &window)
{
    Book &book = window.parts().book;
    const bool isQuitting = m_quitting.remove(&window) || m_windows.size() == 1;
    std::erase_if(m_windows, [&](const auto &each) { return each.get() == &window; });
    m_workspace.close(book);
    if (!isQuitting)
        rememberOpenFiles();
}

void WindowSet::rememberOpenFiles()
{
    QStringList paths;
    for (const auto &window : m_windows) {
        if (const BookSource &file = window->parts().book.source(); !file.isUntitled())
            paths.append(file.path());
    }
    for (const QString &path : std::as_const(paths)) {
        if (!m_workspace.settings().get(openFilesSetting).contains(path))
            m_workspace.addRecentFile(path);
    }
    m_workspace.settings().set(openFilesSetting, paths);
}

} // namespace stet
