#pragma once

#include "ui/window/windowparts.h"

class QFileDialog;

namespace stet {

class MainWindow;
class WindowSet;

/// Makes and opens books that are folders, converts to and from them, and picks among a book's drafts.
class FolderMenu final : public QObject {
    Q_OBJECT
public:
    FolderMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows);

private:
    using Maker = std::function<JobPtr<QString>(const QString &path)>;

    void chooseFolder();
    void convert();
    void askWhere(QFileDialog *dialog, const Maker &make, const QString &report);
    [[nodiscard]] QFileDialog *folderDialog(const QString &title, const QString &proposal) const;
    void fillDraftsMenu(QMenu &menu);

    const WindowParts &m_parts;
    MainWindow &m_window;
    WindowSet &m_windows;
    JobPtr<QString> m_making;
};

} // namespace stet
