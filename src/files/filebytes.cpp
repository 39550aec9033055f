#include "files/filebytes.h"

#include "base/tr.h"
#include "files/filenames.h"
#include "files/filetraits.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QSaveFile>

#include <filesystem>

namespace stet {
namespace {

constexpr qsizetype megabyte = 1024 * 1024;

tl::unexpected<Error> cannotSave(const QString &path, const QString &cause)
{
    return fail(ErrorCode::Storage,
                Tr::tr("“%1” could not be saved. %2").arg(QFileInfo(path).fileName(), cause),
                Tr::tr("Your text is still here, and you can save it elsewhere."));
}

/// Qt has no words of its own for a short write, or for a failure of the system's sync.
QString causeOf(const QFileDevice &file)
{
    const int code = filetraits::lastError();
    const bool isSystems = file.error() == QFileDevice::NoError || file.error() == QFileDevice::WriteError;
    const QString cause = isSystems && code != 0 ? qt_error_string(code) : file.errorString();
    return cause.endsWith(u'.') ? cause : cause + u'.';
}

bool openPatiently(QFile &file, QIODevice::OpenMode mode)
{
    for (int attempt = 0; !file.open(mode); ++attempt) {
        if (!filetraits::waitForOtherProgram(file, attempt))
            return false;
    }
    return true;
}

tl::unexpected<Error> changedMeanwhile()
{
    return fail(ErrorCode::Conflict, Tr::tr("Another program has changed the file, so it was not saved."));
}

/// Writes `bytes` under the name `path` in one step, with the ownership of the file at `model`.
Result<void> replaceFile(const QString &path, const QByteArray &bytes, const QString &model)
{
    const auto stamp = [&] { return std::pair(QFileInfo(path).size(), QFileInfo(path).lastModified()); };
    const auto before = stamp();
    for (int attempt = 0;; ++attempt) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            return cannotSave(model, causeOf(file));
        filetraits::copyOwnership(model, file);
        // commit() alone would overlook a failure to write out its buffer.
        if (file.write(bytes) == bytes.size() && filetraits::syncToDisk(file) && file.commit())
            break;
        const QString cause = causeOf(file);
        if (!filetraits::waitForOtherProgram(file, attempt))
            return cannotSave(model, attempt > 0 ? Tr::tr("Another program may have it open. %1").arg(cause)
                                                 : cause);
        if (stamp() != before)
            return changedMeanwhile();
    }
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
        openPatiently(file, QIODevice::ReadWrite | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    Result<void> result;
    if (!file.isOpen() || !put(bytes))
        result = cannotSave(path, causeOf(file));
    if (result || !file.isOpen() || put(old))
        QFile::remove(spare);
    return result;
}

} // namespace

Error tooLongForDocument()
{
    return {.message =
                Tr::tr("It is too large: the limit for a document is %1 MB.").arg(largestDocumentMegabytes),
            .remedy = Tr::tr("Split it into smaller files.")};
}

Error cannotOpen(const QString &path, Error cause)
{
    cause.message = Tr::tr("Cannot open “%1”. %2").arg(QDir::toNativeSeparators(path), cause.message);
    return cause;
}

Result<QByteArray> readFileBytes(const QString &path, qsizetype megabytes)
{
    const auto because = [&](const QString &cause) { return fail(cannotOpen(path, {.message = cause})); };
    const QFileInfo info(path);
    if (!info.exists())
        return because(Tr::tr("The file does not exist."));
    if (!info.isFile())
        return because(info.isDir() ? Tr::tr("It is a folder, not a file.")
                                    : Tr::tr("It is not an ordinary file."));
    if (info.size() > megabytes * megabyte) {
        return megabytes == largestDocumentMegabytes
                   ? fail(cannotOpen(path, tooLongForDocument()))
                   : because(Tr::tr("It is too large: the limit is %1 MB.").arg(megabytes));
    }
    QFile file(path);
    QByteArray bytes = openPatiently(file, QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return because(causeOf(file));
    return bytes;
}

bool isSameFile(const QString &one, const QString &other)
{
    if (QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other))
        return true;
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), missing);
}

bool isWordFile(const QString &path)
{
    return QStringList{"docx", "docm", "dotx", "doc", "rtf"}.contains(QFileInfo(path).suffix(),
                                                                      Qt::CaseInsensitive);
}

Result<DiskFile> readTextFile(const QString &path, const QByteArray &encoding)
{
    const auto bytes = readFileBytes(path);
    if (!bytes)
        return fail(bytes.error());
    auto content = decodeText(*bytes, encoding);
    if (!content)
        return fail(cannotOpen(path, content.error()));
    return DiskFile{*bytes, std::move(*content)};
}

DiskFile keepingEncoding(DiskFile file, const QByteArray &encoding)
{
    if (!file.content.format.encoding.startsWith("UTF-") && !encoding.startsWith("UTF-"))
        file.content = decodeText(file.bytes, encoding).value_or(file.content);
    return file;
}

Result<void> writeFileSafely(const QString &path, const QByteArray &bytes)
{
    if (isWordFile(path))
        return cannotSave(path, Tr::tr("A Word file is made by exporting."));
    if (bytes.size() > largestDocumentMegabytes * megabyte)
        return cannotSave(path, Tr::tr("It has outgrown the limit of %1 MB, and could not be opened again.")
                                    .arg(largestDocumentMegabytes));
    return writeAnyFileSafely(path, bytes);
}

Result<void> writeFileIfUnchanged(const QString &path, const QByteArray &bytes, const QByteArray &expected)
{
    if (QFileInfo::exists(path)) {
        const auto current = readFileBytes(path);
        if (!current)
            return fail(ErrorCode::Storage, current.error().message,
                        Tr::tr("Your text is still here, and you can save it elsewhere."));
        if (*current == bytes)
            return {};
        if (*current != expected)
            return changedMeanwhile();
    }
    return writeFileSafely(path, bytes);
}

Result<void> writeAnyFileSafely(const QString &path, const QByteArray &bytes)
{
    const QFileInfo info(path);
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
        && !isNameForWindows(info.fileName()))
        return cannotSave(path, Tr::tr("Windows does not allow that name."));
    // The mode is asked as well because root may write to anything, which is not what the owner meant.
    if (info.exists()
        && !(info.isWritable()
             && info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return cannotSave(path, Tr::tr("The file is read-only."));
    if (filetraits::hasHardLinks(path))
        return overwriteFile(path, bytes);
    return replaceFile(info.exists() ? truePathOf(path) : path, bytes, path); // The name keeps its case.
}

} // namespace stet
