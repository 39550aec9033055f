#include "ui/window/filemenu.h"

#include "ui/widgets/controls.h"
#include "ui/window/filedialogs.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"

#include <QMessageBox>

namespace stet {
FileMenu::FileMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows)
    : m_parts(parts), m_window(window), m_windows(windows), m_file(parts.book.source())
{
    parts.menus.add(MenuGroup::FileOpen, Action::New, tr("&New"), QKeySequence::New, this,
                    [this] { m_windows.create(); });
    parts.menus.add(MenuGroup::FileOpen, Action::Open, tr("&Open…"), QKeySequence::Open, this,
                    [this] { chooseFilesToOpen(); });
    QMenu *recent = parts.menus.addMenu(MenuGroup::FileOpen, tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    parts.menus.add(MenuGroup::FileSave, Action::Save, tr("&Save"), QKeySequence::Save, this,
                    [this] { save(); });
    parts.menus.add(MenuGroup::FileSave, Action::SaveAs, tr("Save &As…"), tr("Ctrl+Shift+S"), this,
                    [this] { saveAs(); });

    parts.menus.add(MenuGroup::FileClose, Action::Close, tr("&Close"), tr("Ctrl+W"), this,
                    [this] { m_window.close(); });
    parts.menus
        .add(MenuGroup::FileClose, Action::Quit, tr("&Quit"), tr("Ctrl+Q"), this,
             [this] { m_windows.quit(); })
        ->setMenuRole(QAction::QuitRole);
    connect(&m_file, &BookSource::saveFinished, this, &FileMenu::continueClosing);
}

void FileMenu::save()
{
    if (m_file.isUntitled())
        saveAs();
    else
        m_file.save();
}

void FileMenu::saveAs()
{
    if (m_parts.book.folder()) {
        cancelClosing();
        m_parts.menus.action(Action::ConvertBook).trigger();
        return;
    }
    const QString name = m_parts.book.name() + (m_file.isUntitled() ? QString(".md") : QString());
    QFileDialog *dialog =
        saveDialog(m_parts, tr("Save As"), tr("Manuscripts (%1)").arg(textPatterns), "md", name);
    connect(dialog, &QFileDialog::rejected, this, &FileMenu::cancelClosing);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const Book *other = m_parts.workspace.findOpen(path);
        if (isWordFile(path)) {
            m_parts.banners.post(
                "open",
                {.text = tr("A draft is saved as text. To make a Word file of it, choose File › Export.")});
        } else if (other && other != &m_parts.book) {
            m_parts.banners.post(
                "open",
                {.text = tr("“%1” is open in another window. Close that first, or choose another name.")
                             .arg(other->name())});
        } else {
            m_parts.book.loneFile()->saveAs(path);
            return;
        }
        cancelClosing();
    });
    dialog->open();
}

bool FileMenu::mayClose()
{
    // An untitled document's brief goes with its window, even if no text has been written yet.
    const bool losesBrief = m_file.isUntitled() && m_parts.book.storedBrief().brief() != Brief();
    const bool isBlank = m_file.isUntitled() && m_parts.book.text().isEmpty();
    const bool losesText = !isBlank && (m_file.isModified() || m_file.problem());
    if (!m_file.isSaving() && (m_discardsChanges || (!losesText && !losesBrief)))
        return true;
    m_isClosing = true;
    if (m_file.isSaving())
        return false;
    if (m_file.autosaves())
        m_file.save();
    else
        askAboutChanges();
    return false;
}

void FileMenu::chooseFilesToOpen()
{
    QFileDialog *dialog =
        openDialog(m_parts, tr("Open"), tr("Manuscripts (%1)").arg(textPatterns + u' ' + wordPatterns));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(
        dialog, &QFileDialog::filesSelected, this,
        [this](const QStringList &paths) { m_windows.open(paths, m_window); }, Qt::QueuedConnection);
    dialog->open();
}

void FileMenu::fillRecentMenu(QMenu &menu)
{
    menu.clear();
    for (const QString &path : m_parts.workspace.settings().get(recentFilesSetting)) {
        const QFileInfo info(path);
        menu.addAction(controls::literal(tr("%1 — %2").arg(info.fileName(), info.dir().dirName())), this,
                       [this, path] { m_windows.open({path}, m_window); });
    }
    const bool hasAny = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this,
                   [this] { m_parts.workspace.settings().set(recentFilesSetting, {}); })
        ->setEnabled(hasAny);
}

void FileMenu::askAboutChanges()
{
    if (m_window.findChild<QMessageBox *>("unsavedChanges"))
        return;
    const bool needsNewName = m_file.isUntitled() || m_file.problem() || m_file.hasConflict();
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Changes"), {}, QMessageBox::Cancel, &m_window);
    box->setObjectName("unsavedChanges");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("“%1” is not saved.").arg(m_parts.book.name()));
    QPushButton *keep = box->addButton(needsNewName ? tr("&Save As…") : tr("&Save"), QMessageBox::AcceptRole);
    const QPushButton *discard = box->addButton(tr("Close &Without Saving"), QMessageBox::DestructiveRole);
    box->setDefaultButton(keep);
    connect(box, &QDialog::finished, this, [=, this] {
        m_discardsChanges = box->clickedButton() == discard;
        if (m_discardsChanges)
            QMetaObject::invokeMethod(&m_window, &QWidget::close, Qt::QueuedConnection);
        else if (box->clickedButton() != keep)
            cancelClosing();
        else if (needsNewName)
            saveAs();
        else
            save();
    });
    box->open();
}

void FileMenu::continueClosing(bool saved)
{
    if (!m_isClosing)
        return;
    if (saved)
        m_window.close();
    else
        askAboutChanges();
}

void FileMenu::cancelClosing()
{
    if (std::exchange(m_isClosing, false))
        emit closeCancelled();
}

} // namespace stet
