#pragma once

#include "ui/window/windowparts.h"

#include <QMainWindow>

namespace stet {

class FileMenu;
class ReviewMenu;
class WindowSet;

/// One document's window. It makes the parts and hands them to the features, which do the work.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace &workspace, Book &book, WindowSet &windows);
    ~MainWindow() override;

    [[nodiscard]] const WindowParts &parts() const { return m_parts; }

    /// Runs the built-in checks, unless the document turns out to have notes already.
    void runChecksWhenLoaded();

signals:
    /// The text is on screen, so slower work may begin.
    void settled();
    void closed();
    void closeCancelled();

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    template<typename Feature, typename... Args>
    Feature &add(Args &&...args);

    void settle();

    WindowSet &m_windows;
    Menus m_menus{*menuBar()};
    WindowParts m_parts;
    std::vector<std::unique_ptr<QObject>> m_features;
    FileMenu *m_fileMenu = nullptr;
    ReviewMenu *m_reviewMenu = nullptr;
};

} // namespace stet
