#include "ui/activity/activitymenu.h"

#include "ui/activity/activitywindow.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"

#include <QMessageBox>
#include <QPushButton>

namespace stet {

ActivityMenu::ActivityMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows)
    : m_parts(parts), m_window(window), m_windows(windows)
{
    parts.menus.add(MenuGroup::ToolsActivity, Action::Activity, tr("&Activity…"), tr("Ctrl+Alt+A"), this,
                    [this] { showActivity(); });
    parts.menus.add(MenuGroup::ToolsActivity, Action::Forget, tr("&Forget This Document…"),
                    tr("Ctrl+Alt+Shift+F"), this, [this] { askToForget(); });
    connect(&window, &MainWindow::closeCancelled, this, [this] { m_parts.book.setForgottenOnClose(false); });
}

void ActivityMenu::showActivity()
{
    if (!m_activity)
        m_activity = new ActivityWindow(m_parts.workspace.activity(), &m_window);
    m_activity->show();
    m_activity->raise();
    m_activity->activateWindow();
}

void ActivityMenu::askToForget()
{
    auto *question =
        new QMessageBox(QMessageBox::Warning, tr("Forget This Document"),
                        tr("Close “%1”, and delete all that Stet holds on it?\n\n"
                           "Its notes, your decisions, its history and the record of its reviews "
                           "will be gone for good. The file itself is not touched.")
                            .arg(m_parts.book.name()),
                        QMessageBox::Cancel, &m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    QPushButton *confirm = question->addButton(tr("Close and Forget"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmForget");
    connect(confirm, &QPushButton::clicked, this, &ActivityMenu::forget, Qt::QueuedConnection);
    question->open();
}

/// An open document must be journalled against a crash, so only a closed one can be wholly forgotten.
void ActivityMenu::forget()
{
    m_parts.book.setForgottenOnClose(true);
    if (m_windows.all().size() == 1)
        m_windows.create(); // Closing the last window would end the program.
    m_window.close();
}

} // namespace stet
