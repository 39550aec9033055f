#include "ui/ask/asktab.h"

#include "ui/ask/askpanel.h"
#include "ui/outline/chartspage.h"

namespace stet {

AskTab::AskTab(const WindowParts &parts)
{
    const int tab = parts.side.addTab(tr("Ask"), [&parts] { return new AskPanel(parts); });
    parts.menus.add(MenuGroup::ViewTabs, Action::Ask, tr("As&k the Manuscript"), tr("Ctrl+K"), this,
                    [&parts, tab] { parts.side.reveal(tab).setFocus(); });
    parts.menus.add(MenuGroup::ToolsWriting, Action::NewConversation, tr("New Con&versation"),
                    tr("Ctrl+Alt+K"), this,
                    [&parts, tab] { static_cast<AskPanel &>(parts.side.reveal(tab)).startAfresh(); });
    parts.menus.add(MenuGroup::ViewTabs, Action::Charts, tr("Pacing and &Cast"), tr("Ctrl+Alt+C"), this,
                    [this, &parts] {
                        if (!m_charts)
                            m_charts = new ChartsPage(parts.book.overview(), parts.editor);
                        parts.side.present(tr("Pacing and cast"), m_charts);
                        m_charts->setFocus();
                    });
}

} // namespace stet
