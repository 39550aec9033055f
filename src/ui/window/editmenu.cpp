#include "ui/window/editmenu.h"

#include "ui/find/findbar.h"
#include "ui/preferences/preferencesdialog.h"
#include "ui/window/panes.h"
#include "ui/window/platform.h"

namespace stet {

EditMenu::EditMenu(const WindowParts &parts, Panes &panes)
    : m_parts(parts), m_panes(panes), m_editor(parts.editor)
{
    addUndoCommands();
    addClipboardCommands();
    m_editor.addActions(parts.menus.menuOf(MenuGroup::EditUndo).actions()); // Its context menu.
    addFindCommands();
    parts.menus
        .add(MenuGroup::EditPreferences, Action::Preferences, tr("Pre&ferences…"), tr("Ctrl+,"), this,
             [this] { (new PreferencesDialog(m_parts.workspace.settings(), &m_parts.window))->open(); })
        ->setMenuRole(QAction::PreferencesRole);
    addFormatCommands();
}

void EditMenu::addUndoCommands()
{
    QUndoStack &stack = m_parts.book.document().undoStack();
    QAction *undo = m_parts.menus.add(MenuGroup::EditUndo, Action::Undo, {}, QKeySequence::Undo, this,
                                      [this] { m_editor.undoChange(); });
    QAction *redo =
        m_parts.menus.add(MenuGroup::EditUndo, Action::Redo, {}, {}, this, [this] { m_editor.redoChange(); });
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    const auto refresh = [=, &stack] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(tr("&Undo %1").arg(stack.undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(stack.redoText()).trimmed());
    };
    connect(&stack, &QUndoStack::indexChanged, this, refresh);
    refresh();
}

void EditMenu::addClipboardCommands()
{
    for (QAction *action : {m_parts.menus.add(MenuGroup::EditClipboard, Action::Cut, tr("Cu&t"),
                                              QKeySequence::Cut, this, [this] { m_editor.cut(); }),
                            m_parts.menus.add(MenuGroup::EditClipboard, Action::Copy, tr("&Copy"),
                                              QKeySequence::Copy, this, [this] { m_editor.copy(); })}) {
        action->setEnabled(false);
        connect(&m_editor, &Editor::copyAvailable, action, &QAction::setEnabled);
    }
    m_parts.menus.add(MenuGroup::EditClipboard, Action::Paste, tr("&Paste"), QKeySequence::Paste, this,
                      [this] { m_editor.paste(); });
    m_parts.menus.add(MenuGroup::EditClipboard, Action::PastePlain, tr("Paste as P&lain Text"),
                      tr("Ctrl+Shift+V"), this, [this] { m_editor.pastePlainText(); });
    m_parts.menus.add(MenuGroup::EditClipboard, Action::SelectAll, tr("Select &All"), QKeySequence::SelectAll,
                      this, [this] { m_editor.selectAll(); });
}

void EditMenu::addFindCommands()
{
    m_parts.menus.add(MenuGroup::EditFind, Action::Find, tr("F&ind…"), QKeySequence::Find, this,
                      [this] { findBar().open(FindBar::Mode::Find); });
    m_parts.menus.add(MenuGroup::EditFind, Action::FindNext, tr("Find &Next"), tr("F3"), this,
                      [this] { findBar().findNext(1); });
    m_parts.menus.add(MenuGroup::EditFind, Action::FindPrevious, tr("Find Pre&vious"), tr("Shift+F3"), this,
                      [this] { findBar().findNext(-1); });
    m_parts.menus.add(MenuGroup::EditFind, Action::Replace, tr("R&eplace…"),
                      platform::keys(tr("Ctrl+H"), tr("Ctrl+Alt+F")), this,
                      [this] { findBar().open(FindBar::Mode::Replace); });
}

void EditMenu::addFormatCommands()
{
    using namespace formatting;
    const auto add = [&](MenuGroup group, Action::Id id, const QString &text, const QKeySequence &keys,
                         const std::function<Change(QStringView, Range)> &make) {
        m_parts.menus.add(group, id, text, keys, this, [this, make, title = QString(text).remove(u'&')] {
            m_editor.applyFormatting(title, make(m_parts.book.text(), m_editor.selection()));
        });
    };
    add(MenuGroup::FormatEmphasis, Action::Italic, tr("&Italic"), QKeySequence::Italic,
        [](QStringView text, Range selection) { return toggleEmphasis(text, selection, Weight::Italic); });
    add(MenuGroup::FormatEmphasis, Action::Bold, tr("&Bold"), QKeySequence::Bold,
        [](QStringView text, Range selection) { return toggleEmphasis(text, selection, Weight::Bold); });
    for (const int level : {1, 2, 3, 0}) {
        add(MenuGroup::FormatHeadings, Action::Id(Action::Heading0 + level),
            level > 0 ? tr("Heading &%1").arg(level) : tr("Body &Text"),
            level > 0 ? tr("Ctrl+%1").arg(level) : tr("Ctrl+4"), [level](QStringView text, Range selection) {
                return toggleHeading(text, selection.start, level);
            });
    }
    add(MenuGroup::FormatBreaks, Action::SceneBreak, tr("&Scene Break"), tr("Ctrl+8"),
        [](QStringView text, Range selection) { return insertSceneBreak(text, selection.end); });
}

FindBar &EditMenu::findBar()
{
    if (!m_findBar) {
        m_findBar = new FindBar(m_parts.book, m_editor, m_parts.workspace.clock());
        m_findBar->hide();
        m_panes.addBelowText(m_findBar);
        connect(&m_panes, &Panes::escaped, m_findBar, &QWidget::hide);
    }
    return *m_findBar;
}

} // namespace stet
