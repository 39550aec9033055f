#include "ui/book/bindermenu.h"

#include "ui/book/sidefile.h"
#include "ui/outline/outlinepanel.h"
#include "ui/window/panes.h"

#include <QInputDialog>

namespace stet {

BinderMenu::BinderMenu(const WindowParts &parts, Panes &panes)
    : m_parts(parts), m_panes(panes), m_outline(panes.outline()), m_binder(m_outline.binder())
{
    addRowCommands();
    addOrderCommands();
    addShapeCommands();
    const QList<QAction *> entries = parts.menus.menuOf(MenuGroup::BookRows).actions();
    m_outline.tree().addActions(entries.first(entries.indexOf(&parts.menus.action(Action::RemoveRow)) + 1));
    parts.menus
        .add(MenuGroup::ViewPanes, Action::OneChapter, tr("One &Chapter at a Time"), tr("F9"), this,
             [this] { m_parts.editor.setNarrowed(!m_parts.editor.isNarrowed()); })
        ->setCheckable(true);

    connect(&m_outline.model(), &BinderModel::changedAt, this,
            [this](qsizetype position) { showResult(position); });
    const OtherFiles *others = &m_outline.otherFiles();
    connect(others, &OtherFiles::openWanted, this, &BinderMenu::openBeside);
    connect(others, &OtherFiles::includeWanted, this, &BinderMenu::include);
    connect(others, &OtherFiles::restoreWanted, this, [this](const Binder::Removed &passage) {
        showResult(m_binder.restore(passage, m_parts.editor.selection().start));
    });
}

BinderMenu::~BinderMenu()
{
    delete m_sideFile;
}

void BinderMenu::addRowCommands()
{
    m_parts.menus.add(MenuGroup::BookRows, Action::AddRow, tr("&Add Chapter or Scene"),
                      tr("Ctrl+Alt+Shift+N"), this, [this] {
                          const std::optional<BinderRow> row = m_outline.tree().currentRow();
                          showResult(m_binder.add(row));
                          if (!row || !row->isScene)
                              startRenaming();
                      });
    m_parts.menus.add(MenuGroup::BookRows, Action::RenameRow, tr("Re&name"), tr("Shift+F2"), this,
                      [this] { startRenaming(); });
    m_parts.menus.add(MenuGroup::BookRows, Action::RowSynopsis, tr("S&ynopsis…"), tr("Ctrl+Alt+Shift+Y"),
                      this, [this] { askForSynopsis(); });
    add(MenuGroup::BookRows, Action::RowStatus, tr("Mark as Draft, Revised or &Done"), tr("F4"),
        tr("Only a row with a text of its own has a status."), [this](const BinderRow &row) {
            const auto next = Progress((int(row.status) + 1) % 3);
            m_parts.status.announce(BinderModel::titleOf(next));
            return m_binder.setStatus(row, next);
        });
}

void BinderMenu::addOrderCommands()
{
    using enum Binder::Direction;
    for (const auto &[id, direction, text, key] :
         {std::tuple(Action::MoveUp, Up, tr("Move &Up"), tr("Ctrl+Alt+Shift+Up")),
          {Action::MoveDown, Down, tr("Move Do&wn"), tr("Ctrl+Alt+Shift+Down")},
          {Action::MoveIn, In, tr("Move &In"), tr("Ctrl+Alt+Shift+Right")},
          {Action::MoveOut, Out, tr("Move &Out"), tr("Ctrl+Alt+Shift+Left")}}) {
        add(MenuGroup::BookOrder, id, text, key, tr("It can go no further that way."),
            [this, way = direction](const BinderRow &row) { return m_binder.step(row, way); });
    }
}

void BinderMenu::addShapeCommands()
{
    m_parts.menus.add(MenuGroup::BookShape, Action::SplitHere, tr("&Split at the Caret"),
                      tr("Ctrl+Alt+Shift+S"), this, [this] {
                          showResult(m_binder.split(m_parts.editor.selection().start),
                                     tr("A chapter begins here already."));
                      });
    add(MenuGroup::BookShape, Action::MergeRow, tr("&Merge with the One Before"), tr("Ctrl+Alt+Shift+M"),
        tr("There is no text before it to merge with."),
        [this](const BinderRow &row) { return m_binder.mergeWithPrevious(row); });
    add(MenuGroup::BookShape, Action::LeaveOutRow, tr("&Leave Out of the Book"), tr("Ctrl+Alt+Shift+X"),
        tr("Only a whole file can be left out, and not the last."),
        [this](const BinderRow &row) { return m_binder.leaveOut(row); });
    m_parts.menus.action(Action::LeaveOutRow).setVisible(m_parts.book.folder() != nullptr);
    add(MenuGroup::BookShape, Action::RemoveRow, tr("&Remove"), tr("Ctrl+Alt+Shift+Backspace"),
        tr("A book keeps its last file."), [this](const BinderRow &row) {
            m_parts.status.announce(tr("Removed. You can restore it from the list below the outline."));
            return m_binder.remove(row);
        });
}

void BinderMenu::add(MenuGroup group, Action::Id id, const QString &text, const QString &shortcut,
                     const QString &refusal, const Change &change)
{
    m_parts.menus.add(group, id, text, shortcut, this, [=, this] {
        if (const std::optional<BinderRow> row = m_outline.tree().currentRow())
            showResult(change(*row), refusal);
        else
            m_parts.status.announce(tr("Put the caret in a chapter or a scene first."));
    });
}

void BinderMenu::showResult(const Binder::Position &position, const QString &refusal)
{
    if (!position) {
        if (!refusal.isEmpty())
            m_parts.status.announce(refusal);
        return;
    }
    m_parts.editor.goTo(*position);
    m_outline.tree().reveal(*position);
}

void BinderMenu::startRenaming()
{
    BinderTree &tree = m_outline.tree();
    if (!tree.currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        m_parts.status.announce(tr("A scene is known by its first words. It can have a synopsis."));
        return;
    }
    m_panes.showOutline();
    tree.edit(tree.currentIndex());
}

void BinderMenu::askForSynopsis()
{
    const std::optional<BinderRow> row = m_outline.tree().currentRow();
    if (!row) {
        m_parts.status.announce(tr("Put the caret in a chapter or a scene first."));
        return;
    }
    auto *dialog = new QInputDialog(&m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Synopsis"));
    dialog->setLabelText(tr("What happens here, in one line:"));
    dialog->setTextValue(row->synopsis);
    dialog->resize(520, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, row](const QString &synopsis) { showResult(m_binder.setSynopsis(*row, synopsis)); });
    dialog->open();
}

void BinderMenu::openBeside(const QString &path)
{
    const FolderContents &contents = m_parts.book.folder()->contents();
    const QString identity = BookSource::identityOf(contents.absolute(path));
    if (m_sideFile && m_sideFile->path() == identity)
        return;
    const Result<DiskFile> file = readChapter(contents, path);
    if (!file) {
        m_parts.banners.postError("open", file.error().fullText());
        return;
    }
    delete m_sideFile;
    m_sideFile = new SideFile(m_parts.workspace, identity, *file);
    m_panes.addBesideText(m_sideFile);
    m_sideFile->setFocus();
}

void BinderMenu::include(const QString &path)
{
    if (m_sideFile
        && m_sideFile->path() == BookSource::identityOf(m_parts.book.folder()->contents().absolute(path)))
        delete m_sideFile;
    if (const Result<qsizetype> position = m_binder.include(path))
        showResult(*position);
    else
        m_parts.banners.postError("open", position.error().fullText());
}

} // namespace stet
