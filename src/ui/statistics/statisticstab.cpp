#include "ui/statistics/statisticstab.h"

#include "ui/statistics/statisticspanel.h"
#include "ui/widgets/controls.h"

namespace stet {

StatisticsTab::StatisticsTab(const WindowParts &parts)
{
    const int tab = parts.side.addTab(tr("Statistics"), [&parts] {
        return new StatisticsPanel(parts.editor, parts.book.document(), parts.book.analysis(),
                                   parts.book.checkSettings());
    });
    QMenu &menu = parts.menus.view;
    QAction *show = controls::addCommand(menu, "statistics", tr("St&atistics"), tr("Ctrl+Shift+T"), this,
                                         [&parts, tab] { parts.side.reveal(tab).setFocus(); });
    // It joins the commands for the other tabs, which come before the first separator.
    const QList<QAction *> entries = menu.actions();
    menu.insertAction(entries.value(std::ranges::find_if(entries, &QAction::isSeparator) - entries.begin()),
                      show);
}

} // namespace stet
