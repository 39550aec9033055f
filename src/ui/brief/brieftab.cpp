#include "ui/brief/brieftab.h"

#include "ui/brief/briefpanel.h"

namespace stet {

BriefTab::BriefTab(const WindowParts &parts)
{
    const int tab = parts.side.addTab(tr("Brief"), [&parts] { return new BriefPanel(parts); });
    parts.menus.add(MenuGroup::ViewTabs, Action::Brief, tr("&Brief"), tr("Ctrl+Shift+B"), this,
                    [&parts, tab] { parts.side.reveal(tab).setFocus(); });
    parts.menus.add(MenuGroup::ToolsWriting, Action::Interview, tr("&Interview Me"), tr("Ctrl+Alt+I"), this,
                    [&parts, tab] { static_cast<BriefPanel &>(parts.side.reveal(tab)).startInterview(); });
    parts.menus.add(MenuGroup::ToolsWriting, Action::InsertOutline, tr("Insert the Brief’s Out&line"),
                    tr("Ctrl+Alt+Shift+I"), this, [&parts] { insertOutline(parts); });
}

} // namespace stet
