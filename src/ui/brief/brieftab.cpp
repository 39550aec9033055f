#include "ui/brief/brieftab.h"

#include "ui/brief/briefpanel.h"
#include "ui/widgets/controls.h"

namespace stet {

BriefTab::BriefTab(const WindowParts &parts)
{
    using controls::addCommand;
    const int tab = parts.side.addTab(tr("Brief"), [&parts] { return new BriefPanel(parts); });
    addCommand(parts.menus.view, "brief", tr("&Brief"), tr("Ctrl+Shift+B"), this,
               [&parts, tab] { parts.side.reveal(tab).setFocus(); });
    addCommand(parts.menus.tools, "interview", tr("&Interview Me"), tr("Ctrl+Alt+I"), this,
               [&parts, tab] { static_cast<BriefPanel &>(parts.side.reveal(tab)).startInterview(); });
    addCommand(parts.menus.tools, "insertOutline", tr("Insert the Brief’s Out&line"), tr("Ctrl+Alt+Shift+I"),
               this, [&parts] { insertOutline(parts); });
    parts.menus.tools.addSeparator();
}

} // namespace stet
