#include "ui/help/helpmenu.h"

#include "manuscript/markdown.h"
#include "ui/help/manualdialog.h"
#include "ui/theme/icons.h"

#include <QMenuBar>
#include <QMessageBox>

namespace stet {
namespace {

QString titleOf(const QAction &action)
{
    return escapeMarkdown(action.iconText().remove(u'…')); // Which has no mnemonic.
}

QString shortcutRows(const QMenu &menu, const QString &path)
{
    QString rows;
    for (const QAction *action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence &sequence : action->shortcuts())
            keys.append(escapeMarkdown(sequence.toString(QKeySequence::NativeText)));
        if (const QMenu *submenu = action->menu())
            rows += shortcutRows(*submenu, path + titleOf(*action) + " → ");
        else if (!keys.isEmpty())
            rows += QString("| %1 | %2 |\n").arg(path + titleOf(*action), keys.join(", "));
    }
    return rows;
}

/// Read from the menus, so that it cannot go out of date.
QString shortcutsPage(const QMenuBar &bar)
{
    QString page = "# " + HelpMenu::tr("Keyboard shortcuts") + u'\n';
    for (const QAction *menu : bar.actions())
        page += QString("\n| %1 | %2 |\n| --- | --- |\n").arg(titleOf(*menu), HelpMenu::tr("Keys"))
                + shortcutRows(*menu->menu(), {});
    return page;
}

} // namespace

HelpMenu::HelpMenu(const WindowParts &parts) : m_parts(parts)
{
    parts.menus.add(MenuGroup::Help, Action::Guide, tr("&Guide"), tr("F1"), this,
                    [this] { manual().showGuide(); });
    parts.menus.add(MenuGroup::Help, Action::Shortcuts, tr("&Keyboard Shortcuts"), tr("Ctrl+F1"), this,
                    [this] { manual().showShortcuts(); });
    parts.menus
        .add(MenuGroup::Help, Action::About, tr("&About Stet"), tr("Shift+F1"), this, [this] { showAbout(); })
        ->setMenuRole(QAction::AboutRole);
}

ManualDialog &HelpMenu::manual()
{
    if (!m_manual)
        m_manual = new ManualDialog(shortcutsPage(*m_parts.window.findChild<QMenuBar *>()), &m_parts.window);
    m_manual->show();
    m_manual->activateWindow();
    return *m_manual;
}

void HelpMenu::showAbout()
{
    const QString text = tr("Stet %1\n\nA panel of advisors reads the draft and argues in the margin. The "
                            "writer has the last word.\n\n"
                            "Free software under the MIT licence, built with Qt. Set in Charis SIL, Inter "
                            "and JetBrains Mono, with Bootstrap Icons.");
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Stet"),
                                text.arg(QCoreApplication::applicationVersion()), QMessageBox::Close,
                                &m_parts.window);
    box->setIconPixmap(applicationIcon().pixmap(QSize(64, 64), box->devicePixelRatio()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace stet
