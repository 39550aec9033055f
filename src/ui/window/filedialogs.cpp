#include "ui/window/filedialogs.h"

#include "base/tr.h"

#include <QStandardPaths>

namespace stet {
namespace {

QString startFolder(const WindowParts &parts)
{
    const BookSource &file = parts.book.source();
    const QString nearby =
        file.isUntitled() ? parts.workspace.settings().get(recentFilesSetting).value(0) : file.path();
    // A dialog would take the name of a folder that is not there for the name of a file.
    for (const QString &folder : {nearby.isEmpty() ? QString() : QFileInfo(nearby).path(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QFileDialog *makeFileDialog(const WindowParts &parts, const QString &title, const QString &filter)
{
    auto *dialog = new QFileDialog(&parts.window, title, startFolder(parts));
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

QFileDialog *openDialog(const WindowParts &parts, const QString &title, const QString &filter)
{
    QFileDialog *dialog = makeFileDialog(parts, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QFileDialog *saveDialog(const WindowParts &parts, const QString &title, const QString &filter,
                        const QString &suffix, const QString &proposal)
{
    QFileDialog *dialog = makeFileDialog(parts, title, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(proposal);
    return dialog;
}

} // namespace stet
