#include "formats/projects/importedbook.h"

#include "base/tr.h"
#include "files/filebytes.h"
#include "formats/projects/novelwriter.h"
#include "formats/projects/scrivener.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace stet {
namespace {

Result<void> vetBookFolder(const ImportedBook &book, const QFileInfo &target)
{
    const auto refuse = [&](const QString &message) {
        return fail(ErrorCode::BadInput, message.arg(QDir::toNativeSeparators(target.filePath())),
                    Tr::tr("Name a new folder for the book."));
    };
    const auto anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (target.isSymLink()
        || (target.exists() && (!target.isDir() || !QDir(target.filePath()).isEmpty(anything))))
        return refuse(Tr::tr("“%1” exists already."));
    if (!target.dir().exists())
        return refuse(Tr::tr("The folder that is to hold “%1” does not exist."));
    if (!book.source.isEmpty() && QString(target.dir().canonicalPath() + u'/').startsWith(book.source))
        return refuse(Tr::tr("“%1” is inside the project, which is to stay as it is."));
    return {};
}

Result<void> writeBookFiles(ImportedBook &book, const QDir &folder)
{
    const auto write = [&](const QString &path, const QByteArray &bytes) {
        folder.mkpath(QFileInfo(path).path()); // A failure shows in the write.
        return writeAnyFileSafely(folder.filePath(path), bytes);
    };
    for (const ImportedBook::File &file : std::as_const(book.files)) {
        if (auto written = write(file.path, file.draft.text.toUtf8()).and_then([&] {
                return saveImages(file.draft, folder.filePath(file.path));
            });
            !written)
            return written;
    }
    for (const ImportedBook::Attachment &attachment : std::exchange(book.attachments, {})) {
        const Result<QByteArray> bytes = attachment.read();
        if (!bytes) {
            book.losses.add(Loss::Unreadable, attachment.path);
            continue;
        }
        if (auto written = write(attachment.path, *bytes); !written)
            return written;
        book.attachments.append(attachment);
    }
    return write("SUMMARY.md", book.summary.toUtf8());
}

} // namespace

bool isProject(const QString &path)
{
    return projects::isProject(path);
}

Result<QString> checkProject(const QString &path)
{
    return projects::ProjectFiles::open(path).and_then([](const projects::ProjectFiles &files) {
        return projects::readXml(files, files.index()).map([&](const projects::XmlElement &index) {
            return projects::slugFor(files.program() == projects::Program::Scrivener
                                         ? QFileInfo(files.index()).completeBaseName()
                                         : index[u"project"][u"name"].text);
        });
    });
}

Result<ImportedBook> importProject(const QString &path, const AuthorNames &names)
{
    using namespace projects;
    return ProjectFiles::open(path).and_then([&](const ProjectFiles &files) {
        BookBuilder builder(files, names);
        const auto read = files.program() == Program::Scrivener ? readScrivener : readNovelWriter;
        return readXml(files, files.index()).and_then([&](const XmlElement &index) {
            return read(files, index, builder)
                .and_then([&] { return builder.finish(); })
                .map_error([&](const Error &cause) { return cannotOpen(path, cause); });
        });
    });
}

Result<void> saveBook(ImportedBook &book, const QString &folder)
{
    const QFileInfo target(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    if (auto vetted = vetBookFolder(book, target); !vetted)
        return vetted;
    const auto cannotMake = [&] {
        return fail(ErrorCode::Storage,
                    Tr::tr("The folder “%1” cannot be made.").arg(QDir::toNativeSeparators(folder)),
                    Tr::tr("Choose another place for it."));
    };
    QDir parent = target.dir();
    const QString unfinished = ".stet-" + QUuid::createUuid().toString(QUuid::Id128);
    if (!parent.mkdir(unfinished))
        return cannotMake();
    const auto cleanUp = qScopeGuard([&] { QDir(parent.filePath(unfinished)).removeRecursively(); });
    if (auto written = writeBookFiles(book, parent.filePath(unfinished)); !written)
        return written;
    parent.rmdir(target.fileName()); // Only an empty one gives way.
    if (!parent.rename(unfinished, target.fileName()))
        return cannotMake();
    return {};
}

} // namespace stet
