#include "ui/book/foldermenu.h"

#include "ui/widgets/controls.h"
#include "ui/window/filedialogs.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"
#include "workspace/exchange/conversions.h"

#include <QFileDialog>
#include <QMenu>

namespace stet {

FolderMenu::FolderMenu(const WindowParts &parts, MainWindow &window, WindowSet &windows)
    : m_parts(parts), m_window(window), m_windows(windows)
{
    parts.menus.add(MenuGroup::FileOpen, Action::NewBook, tr("New &Book…"), tr("Ctrl+Alt+Shift+K"), this,
                    [this] { askWhere(folderDialog(tr("New Book"), tr("My Book")), makeBook, {}); });
    parts.menus.add(MenuGroup::FileOpen, Action::OpenFolder, tr("Open &Folder…"), tr("Ctrl+Alt+Shift+O"),
                    this, [this] { chooseFolder(); });
    parts.menus.add(MenuGroup::BookFiles, Action::ConvertBook,
                    parts.book.folder() ? tr("&Join into One File…") : tr("Split into &Files…"),
                    tr("Ctrl+Alt+Shift+J"), this, [this] { convert(); });
    if (parts.book.folder() && parts.book.folder()->contents().drafts.size() > 1) {
        QMenu *drafts = parts.menus.addMenu(MenuGroup::BookFiles, tr("Draf&ts"));
        connect(drafts, &QMenu::aboutToShow, this, [this, drafts] { fillDraftsMenu(*drafts); });
    }
}

void FolderMenu::chooseFolder()
{
    QFileDialog *dialog = openDialog(m_parts, tr("Open Folder"), {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(
        dialog, &QFileDialog::filesSelected, this,
        [this](const QStringList &paths) { m_windows.open(paths, m_window); }, Qt::QueuedConnection);
    dialog->open();
}

void FolderMenu::convert()
{
    Book &book = m_parts.book;
    const QString name = fileNameFor(book.source().title());
    if (book.folder()) {
        const QString suffix =
            book.analysis().syntax() == Syntax::Fountain ? QString("fountain") : QString("md");
        askWhere(
            saveDialog(m_parts, tr("Join into One File"), tr("Manuscripts (%1)").arg(textPatterns), suffix,
                       name + u'.' + suffix),
            [this](const QString &path) { return joinIntoFile(m_parts.workspace, m_parts.book, path); },
            tr("This file has the book’s text, notes and history. The folder stays as it was."));
    } else if (book.source().isUntitled()) {
        m_parts.status.announce(tr("Save the text first."));
    } else {
        askWhere(
            folderDialog(tr("Split into Files"), name),
            [this](const QString &path) { return splitIntoFiles(m_parts.book, path); },
            tr("This book has the file’s text, notes and history. “%1” stays as it was.").arg(book.name()));
    }
}

void FolderMenu::askWhere(QFileDialog *dialog, const Maker &make, const QString &report)
{
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString &path) {
        m_making = make(path);
        m_making->onFinished(this, [this, report](const Result<QString> &made) {
            const auto book =
                made.and_then([this](const QString &each) { return m_parts.workspace.open(each); });
            if (!book)
                m_parts.banners.postError("open", book.error().fullText());
            else if (const MainWindow &window = m_windows.present(**book); !report.isEmpty())
                window.parts().banners.post("open", {.tone = Banner::Tone::Info, .text = report});
        });
    });
    dialog->open();
}

QFileDialog *FolderMenu::folderDialog(const QString &title, const QString &proposal) const
{
    QFileDialog *dialog = saveDialog(m_parts, title, tr("Folders (*)"), {}, proposal);
    dialog->setLabelText(QFileDialog::FileName, tr("Name of the new folder:"));
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // Nothing is written over.
    return dialog;
}

void FolderMenu::fillDraftsMenu(QMenu &menu)
{
    menu.clear();
    const FolderContents &contents = m_parts.book.folder()->contents();
    for (const auto &[index, name] : contents.drafts.asKeyValueRange()) {
        QAction *entry =
            menu.addAction(controls::literal(name), this, [this, path = index, root = contents.root] {
                if (const auto draft = m_parts.workspace.open(path, root))
                    m_windows.present(**draft);
                else
                    m_parts.banners.postError("open", draft.error().fullText());
            });
        entry->setCheckable(true);
        entry->setChecked(index == contents.indexPath);
    }
}

} // namespace stet
