#pragma once

#include "ui/editor/editor.h"
#include "ui/widgets/banners.h"
#include "ui/window/menus.h"
#include "ui/window/sidepanel.h"
#include "ui/window/statusline.h"
#include "workspace/workspace.h"

#include <QMenu>

namespace stet {

/// What a window offers to the features that fill it. All of it outlives them.
struct WindowParts {

    Workspace &workspace;
    Book &book;
    QWidget &window;
    Editor &editor;
    Banners &banners;
    SidePanel &side;
    StatusLine &status;
    Menus &menus;
};

} // namespace stet
