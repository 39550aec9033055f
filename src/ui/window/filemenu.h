#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class MainWindow;
class WindowSet;

/// New, open, save and close.
class FileMenu final : public QObject {
    Q_OBJECT

public:
    FileMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows);

    void save();
    /// A folder is joined into one file instead.
    void saveAs();

    /// If there is work to save or a question to ask, says no, and closes the window when that is done.
    [[nodiscard]] bool mayClose();

signals:
    void closeCancelled();

private:
    void chooseFilesToOpen();
    void fillRecentMenu(QMenu &menu);
    void askAboutChanges();
    void continueClosing(bool saved);
    void cancelClosing();

    const WindowParts &m_parts;
    MainWindow &m_window;
    WindowSet &m_windows;
    BookSource &m_file;
    bool m_isClosing = false;
    bool m_discardsChanges = false;
};

} // namespace stet
