#include "ui/statistics/statisticstab.h"

#include "ui/statistics/statisticspanel.h"

namespace stet {

StatisticsTab::StatisticsTab(const WindowParts &parts)
{
    const int tab = parts.side.addTab(tr("Statistics"), [&parts] {
        return new StatisticsPanel(parts.editor, parts.book.document(), parts.book.analysis(),
                                   parts.book.checkSettings());
    });
    parts.menus.add(MenuGroup::ViewTabs, Action::Statistics, tr("St&atistics"), tr("Ctrl+Shift+T"), this,
                    [&parts, tab] { parts.side.reveal(tab).setFocus(); });
}

} // namespace stet
