#include "ui/window/sidetabs.h"

#include "ui/ask/askpanel.h"
#include "ui/brief/briefpanel.h"
#include "ui/history/historypanel.h"
#include "ui/outline/chartspage.h"
#include "ui/statistics/statisticspanel.h"
#include "ui/story/storypage.h"
#include "ui/words/repetitionspage.h"

namespace stet {

SideTabs::SideTabs(const WindowParts &parts)
{
    using enum MenuGroup;
    Menus &menus = parts.menus;
    SidePanel &side = parts.side;
    const auto showing = [&side](int tab) { return [&side, tab] { side.reveal(tab).setFocus(); }; };

    const int ask = side.addTab(tr("Ask"), [&parts] { return new AskPanel(parts); });
    menus.add(ViewTabs, Action::Ask, tr("As&k the Manuscript"), tr("Ctrl+K"), this, showing(ask));
    menus.add(ToolsWriting, Action::NewConversation, tr("New Con&versation"), tr("Ctrl+Alt+K"), this,
              [&side, ask] { static_cast<AskPanel &>(side.reveal(ask)).startAfresh(); });
    menus.add(ViewTabs, Action::Story, tr("Stor&y"), tr("Ctrl+Alt+Y"), this, [this, &parts] {
        if (!m_story)
            m_story = new StoryPage(parts);
        parts.side.present(tr("Story"), m_story);
        m_story->setFocus();
    });
    menus.add(ViewTabs, Action::Charts, tr("Pacing and &Cast"), tr("Ctrl+Alt+C"), this, [this, &parts] {
        if (!m_charts)
            m_charts = new ChartsPage(parts.book.overview(), parts.editor);
        parts.side.present(tr("Pacing and cast"), m_charts);
        m_charts->setFocus();
    });
    menus.add(ViewTabs, Action::Repetitions, tr("&Repetitions"), tr("Ctrl+Alt+U"), this, [this, &parts] {
        if (!m_repetitions)
            m_repetitions = new RepetitionsPage(parts);
        parts.side.present(tr("Repetitions"), m_repetitions);
        m_repetitions->setFocus();
    });

    const int brief = side.addTab(tr("Brief"), [&parts] { return new BriefPanel(parts); });
    menus.add(ViewTabs, Action::Brief, tr("&Brief"), tr("Ctrl+Shift+B"), this, showing(brief));
    menus.add(ToolsWriting, Action::Interview, tr("&Interview Me"), tr("Ctrl+Alt+I"), this,
              [&side, brief] { static_cast<BriefPanel &>(side.reveal(brief)).startInterview(); });
    menus.add(ToolsWriting, Action::InsertOutline, tr("Insert the Brief’s Out&line"), tr("Ctrl+Alt+Shift+I"),
              this, [&parts] { insertOutline(parts); });

    const int history = side.addTab(tr("History"), [&parts] { return new HistoryPanel(parts.book); });
    menus.add(ViewTabs, Action::History, tr("&History"), tr("Ctrl+Shift+H"), this, showing(history));
    menus.add(FileSave, Action::KeepVersion, tr("&Keep a Version…"), tr("Ctrl+Shift+K"), this,
              [&side, history] { static_cast<HistoryPanel &>(side.reveal(history)).startNaming(); });

    const int statistics =
        side.addTab(tr("Statistics"), [&parts] { return new StatisticsPanel(parts.editor, parts.book); });
    menus.add(ViewTabs, Action::Statistics, tr("St&atistics"), tr("Ctrl+Shift+T"), this, showing(statistics));
}

} // namespace stet
