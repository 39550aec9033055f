#pragma once

#include "workspace/launchrequest.h"
#include "workspace/workspace.h"

namespace stet {

class MainWindow;

/// The open windows, one for each document, and the memory of which they were.
class WindowSet final : public QObject {
    Q_OBJECT

public:
    explicit WindowSet(Workspace &workspace);
    ~WindowSet() override;

    /// Opens the files asked for, or else those that were open last time; then whatever a crash left.
    void start(const LaunchRequest &request);

    MainWindow &create();

    /// A file that cannot be opened is reported in the window `from`, and that is where a Word file is
    /// imported.
    void open(const QStringList &paths, MainWindow &from);

    /// Gives a document its window, in place of any that is blank.
    MainWindow &present(Book &book);

    /// Closes every window that lets itself be closed.
    void quit();

    [[nodiscard]] QList<MainWindow *> all() const;

signals:
    void importsChosen(const QStringList &paths, const QWidget *window);

private:
    /// Finds or makes the document's window, and brings it to the front.
    MainWindow &show(Book &book);
    /// The same, at the chapter that `path` names, if it does.
    MainWindow &showAt(Book &book, const QString &path);
    void closeBlankWindows(const MainWindow &except) const;
    void remove(MainWindow &window);
    void rememberOpenFiles();

    Workspace &m_workspace;
    std::vector<std::unique_ptr<MainWindow>> m_windows;
    QSet<const MainWindow *> m_quitting;
};

} // namespace stet
