#include "ui/spelling/spellingtools.h"

#include "ui/spelling/checksdialog.h"
#include "ui/spelling/spellingmenus.h"

namespace stet {
namespace {

/// The languages whose lack of a dictionary the writer has seen and closed.
const Setting<QStringList> excusedLanguagesSetting{"checks/excused-languages"};

} // namespace

SpellingTools::SpellingTools(const WindowParts &parts)
    : m_parts(parts),
      m_spelling(parts.book.document(), parts.book.analysis(), parts.book.checkSettings(),
                 parts.workspace.settings(), parts.workspace.clock()),
      m_squiggles(parts.editor, parts.book.document(), m_spelling)
{
    addCommands();
    connect(&m_spelling, &LiveSpelling::problemChanged, this, &SpellingTools::showProblem);
    connect(&parts.editor, &Editor::aboutToShowMenu, this, [this](QMenu *menu, qsizetype position) {
        addSpellingEntries(*menu, position, m_spelling, m_parts.book.checkSettings());
    });
}

void SpellingTools::addCommands()
{
    Settings &settings = m_parts.workspace.settings();
    QAction *live = m_parts.menus.add(
        MenuGroup::ToolsSpelling, Action::LiveSpelling, tr("Check &Spelling as You Type"), tr("Shift+F7"),
        this, [&settings] { settings.set(liveSpellingSetting, !settings.get(liveSpellingSetting)); });
    live->setCheckable(true);
    settings.follow(liveSpellingSetting, live, [live](bool on) { live->setChecked(on); });

    m_languages = m_parts.menus.addMenu(MenuGroup::ToolsSpelling, tr("&Language"));
    m_languages->setObjectName("languages");
    connect(m_languages, &QMenu::aboutToShow, this,
            [this] { fillLanguageMenu(*m_languages, m_spelling, m_parts.book.checkSettings()); });

    m_parts.menus.add(MenuGroup::ToolsSpelling, Action::Checks, tr("&Checks and Word Lists…"), tr("F7"), this,
                      [this, &settings] {
                          auto *dialog = new ChecksDialog(settings, m_parts.book.checkSettings(),
                                                          m_parts.workspace.advisors(), &m_parts.window);
                          dialog->setAttribute(Qt::WA_DeleteOnClose);
                          dialog->open();
                      });
}

void SpellingTools::showProblem()
{
    Settings &settings = m_parts.workspace.settings();
    const QString language = m_spelling.language();
    if (!m_spelling.problem() || settings.get(excusedLanguagesSetting).contains(language)) {
        m_parts.banners.withdraw("spelling");
        return;
    }
    const auto chooseLanguage = [this] {
        m_languages->popup(m_parts.banners.mapToGlobal(m_parts.banners.rect().center()));
    };
    const auto excuse = [&settings, language] {
        settings.set(excusedLanguagesSetting, settings.get(excusedLanguagesSetting) << language);
    };
    m_parts.banners.post("spelling", {.tone = Banner::Tone::Info,
                                      .text = m_spelling.problem()->fullText(),
                                      .choices = {{tr("Choose a Language…"), chooseLanguage}},
                                      .onClosed = excuse});
}

} // namespace stet
