#include "files/filebytes.h"

#include "base/tr.h"
#include "files/filetraits.h"

#include <QDir>
#include <QSaveFile>

namespace stet {
namespace {

constexpr qsizetype largestDocument = largestDocumentMegabytes * 1024 * 1024;

tl::unexpected<Error> cannotOpen(const QString &path, const QString &cause, const QString &remedy = {})
{
    return fail(ErrorCode::BadInput,
                Tr::tr("Cannot open “%1”. %2").arg(QDir::toNativeSeparators(path), cause), remedy);
}

tl::unexpected<Error> cannotSave(const QString &path, const QString &cause)
{
    return fail(ErrorCode::Storage,
                Tr::tr("“%1” could not be saved. %2").arg(QFileInfo(path).fileName(), cause),
                Tr::tr("Your text is still here, and you can save it elsewhere."));
}

/// Qt has no words of its own for a short write, or for a failure of the system's sync.
QString causeOf(const QFileDevice &file)
{
    const int code = errno;
    const bool isSystems = file.error() == QFileDevice::NoError || file.error() == QFileDevice::WriteError;
    return (isSystems && code != 0 ? qt_error_string(code) : file.errorString()) + u'.';
}

/// Writes `bytes` under the name `path` in one step, with the ownership of the file at `model`.
Result<void> replaceFile(const QString &path, const QByteArray &bytes, const QString &model)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotSave(model, causeOf(file));
    filetraits::copyOwnership(model, file);
    // commit() alone would overlook a failure to write out its buffer.
    if (file.write(bytes) != bytes.size() || !filetraits::syncToDisk(file) || !file.commit())
        return cannotSave(model, causeOf(file));
    filetraits::syncFolder(QFileInfo(path).canonicalPath());
    return {};
}

/// For a file with several names. The new text first goes to a spare file, which is there to be found
/// if the machine stops in the middle.
Result<void> overwriteFile(const QString &path, const QByteArray &bytes)
{
    const QString spare = path + ".stet-saving";
    if (auto written = replaceFile(spare, bytes, path); !written)
        return written;
    QFile file(path);
    const auto put = [&file](const QByteArray &content) {
        return file.seek(0) && file.write(content) == content.size() && file.resize(content.size())
               && filetraits::syncToDisk(file);
    };
    const QByteArray old =
        file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    Result<void> result;
    if (!file.isOpen() || !put(bytes))
        result = cannotSave(path, causeOf(file));
    if (result || !file.isOpen() || put(old))
        QFile::remove(spare);
    return result;
}

} // namespace

Result<QByteArray> readFileBytes(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return cannotOpen(path, Tr::tr("The file does not exist."));
    if (!info.isFile())
        return cannotOpen(path, info.isDir() ? Tr::tr("It is a folder, not a file.")
                                             : Tr::tr("It is not an ordinary file."));
    if (info.size() > largestDocument) {
        return cannotOpen(
            path, Tr::tr("It is too large: the limit for a document is %1 MB.").arg(largestDocumentMegabytes),
            Tr::tr("Split it into smaller files."));
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return cannotOpen(path, causeOf(file));
    return bytes;
}

Result<DiskFile> readTextFile(const QString &path, const QByteArray &encoding)
{
    const auto bytes = readFileBytes(path);
    if (!bytes)
        return fail(bytes.error());
    auto content = decodeText(*bytes, encoding);
    if (!content)
        return cannotOpen(path, content.error().message, content.error().remedy);
    return DiskFile{*bytes, std::move(*content)};
}

Result<void> writeFileSafely(const QString &path, const QByteArray &bytes)
{
    const QFileInfo info(path);
    // The mode is asked as well because root may write to anything, which is not what the owner meant.
    if (info.exists()
        && !(info.isWritable()
             && info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return cannotSave(path, Tr::tr("The file is read-only."));
    if (bytes.size() > largestDocument)
        return cannotSave(path, Tr::tr("It has outgrown the limit of %1 MB, and could not be opened again.")
                                    .arg(largestDocumentMegabytes));
    return filetraits::hasHardLinks(path) ? overwriteFile(path, bytes) : replaceFile(path, bytes, path);
}

} // namespace stet
