#include "ui/ask/asktab.h"

#include "ui/ask/askpanel.h"
#include "ui/outline/chartspage.h"
#include "ui/widgets/controls.h"

namespace stet {

AskTab::AskTab(const WindowParts &parts)
{
    using controls::addCommand;
    const int tab = parts.side.addTab(tr("Ask"), [&parts] { return new AskPanel(parts); });
    addCommand(parts.menus.view, "ask", tr("As&k the Manuscript"), tr("Ctrl+K"), this,
               [&parts, tab] { parts.side.reveal(tab).setFocus(); });
    addCommand(parts.menus.tools, "newConversation", tr("New Con&versation"), tr("Ctrl+Alt+K"), this,
               [&parts, tab] { static_cast<AskPanel &>(parts.side.reveal(tab)).startAfresh(); });
    addCommand(parts.menus.view, "charts", tr("Pacing and &Cast"), tr("Ctrl+Alt+C"), this, [this, &parts] {
        if (!m_charts)
            m_charts = new ChartsPage(parts.book.overview(), parts.editor);
        parts.side.present(tr("Pacing and cast"), m_charts);
        m_charts->setFocus();
    });
}

} // namespace stet
