#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class Panes;
class WindowSet;

/// The View menu, and the History tab.
class ViewMenu final : public QObject {
    Q_OBJECT

public:
    ViewMenu(const WindowParts &parts, Panes &panes, WindowSet &windows);

private:
    void addPanelCommands(Panes &panes);

    void addLookCommands();
    void addLanguageCommands();
    void addWindowCommands();

    const WindowParts &m_parts;
    WindowSet &m_windows;
};

} // namespace stet
