#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class ActivityWindow;
class MainWindow;
class WindowSet;

/// The commands that show what Stet has done with a text, and make it forget.
class ActivityMenu final : public QObject {
    Q_OBJECT

public:
    ActivityMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows);

private:
    void showActivity();
    void askToForget();
    void forget();

    const WindowParts &m_parts;
    MainWindow &m_window;
    WindowSet &m_windows;
    QPointer<ActivityWindow> m_activity;
};

} // namespace stet
