#include "ui/window/editmenu.h"

#include "ui/find/findbar.h"
#include "ui/preferences/preferencesdialog.h"
#include "ui/widgets/controls.h"
#include "ui/window/panes.h"
#include "ui/window/platform.h"

namespace stet {

using controls::addCommand;

EditMenu::EditMenu(const WindowParts &parts, Panes &panes)
    : m_parts(parts), m_panes(panes), m_editor(parts.editor)
{
    QMenu &menu = parts.menus.edit;
    addUndoCommands();
    menu.addSeparator();
    addClipboardCommands();
    m_editor.addActions(menu.actions()); // Its context menu.
    menu.addSeparator();
    addFindCommands();
    menu.addSeparator();
    addCommand(menu, "preferences", tr("Pre&ferences…"), tr("Ctrl+,"), this, [this] {
        (new PreferencesDialog(m_parts.workspace.settings(), &m_parts.window))->open();
    })->setMenuRole(QAction::PreferencesRole);
    addFormatCommands();
}

void EditMenu::addUndoCommands()
{
    QUndoStack &stack = m_parts.book.document().undoStack();
    QAction *undo = addCommand(m_parts.menus.edit, "undo", {}, QKeySequence::Undo, this,
                               [this] { m_editor.undoChange(); });
    QAction *redo = addCommand(m_parts.menus.edit, "redo", {}, {}, this, [this] { m_editor.redoChange(); });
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
    QMenu &menu = m_parts.menus.edit;
    for (QAction *action :
         {addCommand(menu, "cut", tr("Cu&t"), QKeySequence::Cut, this, [this] { m_editor.cut(); }),
          addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, this, [this] { m_editor.copy(); })}) {
        action->setEnabled(false);
        connect(&m_editor, &Editor::copyAvailable, action, &QAction::setEnabled);
    }
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste, this, [this] { m_editor.paste(); });
    addCommand(menu, "pastePlain", tr("Paste as P&lain Text"), tr("Ctrl+Shift+V"), this,
               [this] { m_editor.pastePlainText(); });
    addCommand(menu, "selectAll", tr("Select &All"), QKeySequence::SelectAll, this,
               [this] { m_editor.selectAll(); });
}

void EditMenu::addFindCommands()
{
    QMenu &menu = m_parts.menus.edit;
    addCommand(menu, "find", tr("F&ind…"), QKeySequence::Find, this,
               [this] { findBar().open(FindBar::Mode::Find); });
    addCommand(menu, "findNext", tr("Find &Next"), tr("F3"), this, [this] { findBar().findNext(1); });
    addCommand(menu, "findPrevious", tr("Find Pre&vious"), tr("Shift+F3"), this,
               [this] { findBar().findNext(-1); });
    addCommand(menu, "replace", tr("R&eplace…"), platform::keys(tr("Ctrl+H"), tr("Ctrl+Alt+F")), this,
               [this] { findBar().open(FindBar::Mode::Replace); });
}

void EditMenu::addFormatCommands()
{
    using namespace formatting;
    QMenu &menu = m_parts.menus.format;
    const auto add = [&](const QString &name, const QString &text, const QKeySequence &keys,
                         const std::function<Change(QStringView, Range)> &make) {
        addCommand(menu, name, text, keys, this, [this, make, title = QString(text).remove(u'&')] {
            m_editor.applyFormatting(title, make(m_parts.book.document().text(), m_editor.selection()));
        });
    };
    add("italic", tr("&Italic"), QKeySequence::Italic,
        [](QStringView text, Range selection) { return toggleEmphasis(text, selection, Weight::Italic); });
    add("bold", tr("&Bold"), QKeySequence::Bold,
        [](QStringView text, Range selection) { return toggleEmphasis(text, selection, Weight::Bold); });
    menu.addSeparator();
    for (const int level : {1, 2, 3, 0}) {
        add(QString("heading%1").arg(level), level > 0 ? tr("Heading &%1").arg(level) : tr("Body &Text"),
            level > 0 ? tr("Ctrl+%1").arg(level) : tr("Ctrl+4"), [level](QStringView text, Range selection) {
                return toggleHeading(text, selection.start, level);
            });
    }
    menu.addSeparator();
    add("sceneBreak", tr("&Scene Break"), tr("Ctrl+8"),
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
