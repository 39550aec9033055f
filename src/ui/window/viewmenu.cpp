#include "ui/window/viewmenu.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/window/mainwindow.h"
#include "ui/window/panes.h"
#include "ui/window/platform.h"
#include "ui/window/windowset.h"
#include "workspace/settings/translation.h"

#include <QActionGroup>

namespace stet {
namespace {

void bringForward(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

/// Without its country: Qt says “español de España”.
QString ownName(const QString &language)
{
    const QString name = QLocale(language).nativeLanguageName().section(u' ', 0, 0);
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace

ViewMenu::ViewMenu(const WindowParts &parts, Panes &panes, WindowSet &windows)
    : m_parts(parts), m_windows(windows)
{
    addPanelCommands(panes);
    addLookCommands();
    addLanguageCommands();
    addWindowCommands();
}

void ViewMenu::addPanelCommands(Panes &panes)
{
    m_parts.menus.add(MenuGroup::ViewPanes, Action::Outline, tr("Show or Hide &Outline"), tr("Ctrl+Shift+O"),
                      this, [&panes] { panes.toggleOutline(); });
    m_parts.menus.add(MenuGroup::ViewPanes, Action::SidePanel, tr("Show or Hide Side &Panel"),
                      tr("Ctrl+Shift+P"), this, [&panes] { panes.toggleSidePanel(); });
    m_parts.menus.add(MenuGroup::ViewPanes, Action::NextPane, tr("Go to Ne&xt Panel"), tr("F6"), this,
                      [&panes] { panes.focusNextPane(); });
    QAction *focus =
        m_parts.menus.add(MenuGroup::ViewPanes, Action::FocusMode, tr("&Focus Mode"), tr("Ctrl+Shift+F"),
                          this, [this, &panes] { panes.setFocusMode(!m_parts.editor.hidesMarks()); });
    focus->setCheckable(true);
    connect(&panes, &Panes::focusModeChanged, focus, &QAction::setChecked);
    m_parts.menus.add(MenuGroup::ViewPanes, Action::FullScreen, tr("F&ull Screen"), tr("F11"), this, [this] {
        m_parts.window.setWindowState(m_parts.window.windowState() ^ Qt::WindowFullScreen);
    });
}

void ViewMenu::addLookCommands()
{
    Settings &settings = m_parts.workspace.settings();
    const auto resizeText = [&settings](int step) {
        return [&settings, step] {
            settings.set(fontSizeSetting, int(std::clamp<qsizetype>(settings.get(fontSizeSetting) + step,
                                                                    fontSizes.start, fontSizes.end)));
        };
    };
    m_parts.menus.add(MenuGroup::ViewLook, Action::Larger, tr("&Larger Text"), {}, this, resizeText(1))
        ->setShortcuts({tr("Ctrl++"), tr("Ctrl+=")});
    m_parts.menus.add(MenuGroup::ViewLook, Action::Smaller, tr("&Smaller Text"), tr("Ctrl+-"), this,
                      resizeText(-1));
    m_parts.menus.add(MenuGroup::ViewLook, Action::UsualSize, tr("Usual Si&ze"), tr("Ctrl+0"), this,
                      [&settings] { settings.set(fontSizeSetting, fontSizeSetting.fallback); });

    const auto addSwitch = [&](Action::Id id, const QString &text, const QKeySequence &shortcut,
                               const Setting<bool> &setting) {
        QAction *action =
            m_parts.menus.add(MenuGroup::ViewLook, id, text, shortcut, this,
                              [&settings, setting] { settings.set(setting, !settings.get(setting)); });
        action->setCheckable(true);
        settings.follow(setting, action, [action](bool isOn) { action->setChecked(isOn); });
    };
    addSwitch(Action::HideMarkup, tr("Hide &Markup"), tr("Ctrl+Alt+H"), hiddenMarkupSetting);
    addSwitch(Action::Indents, tr("Ind&ent Paragraphs"), tr("Ctrl+Alt+J"), indentsSetting);
    addSwitch(Action::Typewriter, tr("Type&writer Scrolling"), tr("Ctrl+Alt+W"), typewriterSetting);

    QMenu &themes = *m_parts.menus.addMenu(MenuGroup::ViewLook, tr("&Theme"));
    auto *group = new QActionGroup(this);
    const QStringList titles{tr("Follow the &System"), tr("&Light"), tr("&Dark")};
    const QList<QKeySequence> keys{tr("Ctrl+Shift+Y"), tr("Ctrl+Shift+L"), tr("Ctrl+Shift+D")};
    for (int i = 0; i < titles.size(); ++i) {
        const QString name = appearanceNames[Appearance(i)];
        QAction *action = group->addAction(
            controls::addEntry(themes, name + "Theme", titles[i], keys[i], this,
                               [&settings, name] { settings.set(appearanceSetting, name); }));
        action->setCheckable(true);
        settings.follow(appearanceSetting, action,
                        [action, name](const QString &chosen) { action->setChecked(chosen == name); });
    }
}

void ViewMenu::addLanguageCommands()
{
    QMenu &menu = *m_parts.menus.addMenu(MenuGroup::ViewLook, tr("&Interface Language"));
    Settings &settings = m_parts.workspace.settings();
    auto *group = new QActionGroup(this);
    for (const QString &code : QStringList(QString()) + interfaceLanguages()) {
        const QString title = code.isEmpty()  ? tr("Follow the &System")
                              : code == u"en" ? QString("English")
                                              : tr("%1 (model-translated)").arg(ownName(code));
        QAction *action =
            group->addAction(controls::addEntry(menu, "interface_" + code, title, {}, this, [this, code] {
                m_parts.workspace.settings().set(interfaceLanguageSetting, code);
                m_parts.banners.post("language",
                                     {.tone = Banner::Tone::Info,
                                      .text = tr("The language changes when you next start Stet.")});
            }));
        action->setCheckable(true);
        settings.follow(interfaceLanguageSetting, action,
                        [action, code](const QString &chosen) { action->setChecked(chosen == code); });
    }
}

void ViewMenu::addWindowCommands()
{
    QMenu *documents = m_parts.menus.addMenu(MenuGroup::ViewWindows, tr("Open &Documents"));
    connect(documents, &QMenu::aboutToShow, this, [this, documents] {
        documents->clear();
        for (MainWindow *window : m_windows.all())
            documents->addAction(controls::literal(window->parts().book.name()), window,
                                 [window] { bringForward(*window); });
    });
    m_parts.menus.add(MenuGroup::ViewWindows, Action::NextDocument, tr("Next Do&cument"),
                      platform::keys(tr("Ctrl+Tab"), tr("Meta+Tab")), this, [this] {
                          const QList<MainWindow *> windows = m_windows.all();
                          bringForward(*windows.value(windows.indexOf(&m_parts.window) + 1, windows.first()));
                      });
}

} // namespace stet
