#include "workspace/exchange/conversions.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "manuscript/joining.h"
#include "workspace/exchange/authors.h"

#include <QDir>

namespace stet {

namespace {

/// A book's text in its new shape, once that is on the disk.
struct Converted {
    QString path;
    Edits edits;
    QString overwritten;
};

JobPtr<QString> carryingRecord(Book &book, const QDateTime &now, std::function<Result<Converted>()> convert)
{
    const auto copyRecord = [now, text = book.text(), own = annotationsIn(book.notes())](
                                const Converted &made, Database &database, DocumentId id) {
        const DocumentId copy = documents::saveAs(database, id, made.path, made.overwritten);
        const QString result = applyEdits(text, made.edits);
        notes::put(database, copy, {result, notesAfter(own.notes, made.edits, result)});
        notes::putThreads(database, copy, own.threads);
        if (!made.overwritten.isEmpty())
            snapshots::add(database, copy,
                           {.taken = now,
                            .kind = Snapshot::Kind::Named,
                            .name = Tr::tr("Before a book was joined into this file")},
                           made.overwritten);
        return made.path;
    };
    return chain<Converted, QString>(inBackground<Converted>(std::move(convert)), [&book, copyRecord](
                                                                                      const Converted &made) {
        return mapped<QString, QString>(book.record().run<QString>([=](Database &database, DocumentId id) {
            return copyRecord(made, database, id);
        }),
                                        [path = made.path](const Result<QString> &) {
                                            return path;
                                        }); // The store tells of its own failures.
    });
}

} // namespace

JobPtr<QString> makeBook(const QString &folder)
{
    const QString title = Tr::tr("Chapter 1");
    const TextFile book{labelFor({fileNameFor(title) + ".md"}) + "# " + title + "\n\n"};
    return inBackground<QString>([=] { return writeNewFolder(folder, book).map([&] { return folder; }); });
}

JobPtr<QString> splitIntoFiles(Book &book, const QString &folder)
{
    const QFileInfo old(book.source().path());
    return carryingRecord(
        book, {}, [=, analysis = book.analysis().current(), content = book.document().file()] {
            const Edits edits =
                editsToSplit(analysis->manuscript(), old.suffix().isEmpty() ? QString("md") : old.suffix(),
                             QDir(BookSource::identityOf(folder)).relativeFilePath(old.path()), fileNameFor);
            TextFile files = content;
            files.apply(edits);
            return writeNewFolder(folder, files).map([&] {
                return Converted{BookSource::identityOf(folder), edits};
            });
        });
}

JobPtr<QString> joinIntoFile(Workspace &workspace, Book &book, const QString &path)
{
    if (workspace.findOpen(path))
        return ready<QString>(fail(ErrorCode::BadInput,
                                   Tr::tr("“%1” is open.").arg(QFileInfo(path).fileName()),
                                   Tr::tr("Choose another name.")));
    const QString target = BookSource::identityOf(path);
    const JoinOptions options{book.analysis().syntax(),
                              QFileInfo(target).dir().relativeFilePath(book.folder()->contents().base)};
    return carryingRecord(book, workspace.clock().now(), [=, text = book.text()] {
        Converted made{target, editsToJoin(text, options),
                       readTextFile(target).value_or(DiskFile()).content.text};
        return writeFileSafely(target, applyEdits(text, made.edits).toUtf8()).map([&] { return made; });
    });
}

} // namespace stet
