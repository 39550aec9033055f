#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class FindBar;
class Panes;

/// The Edit and Format menus.
class EditMenu final : public QObject {
    Q_OBJECT

public:
    EditMenu(const WindowParts &parts, Panes &panes);

private:
    void addUndoCommands();
    void addClipboardCommands();
    void addFindCommands();
    void addFormatCommands();

    /// Made on first use.
    FindBar &findBar();

    const WindowParts &m_parts;
    Panes &m_panes;
    Editor &m_editor;
    FindBar *m_findBar = nullptr;
};

} // namespace stet
