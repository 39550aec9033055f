#include "document/folder/foldersave.h"

#include "base/tr.h"
#include "document/booksource.h"

#include <QDir>

#include <algorithm>

namespace stet {

namespace {

constexpr qsizetype largestBookMegabytes = 64;
const QString emptySummary = "# Summary\n\n";

struct PendingFile {
    QString path;
    QByteArray bytes;
    qsizetype growth = 0;
};

/// One save of a folder, in steps that each leave every word in some file.
class FolderWriter {
public:
    FolderWriter(FolderState state, const TextFile &book, const Departures &departures)
        : m_save{std::move(state)},
          m_spans(findFiles(book.text)),
          m_leaving(departures.disposable),
          m_contents(departures.lastTexts)
    {
        for (const FileSpan &span : std::as_const(m_spans)) {
            m_leaving.remove(span.entry.path);
            if (span.hasText)
                m_contents.insert(span.entry.path, contentOf(book, span, m_save.state));
        }
        m_leaving.removeIf([this](const QString &path) {
            return !m_save.state.files.value(path).bytes && !m_contents.contains(path);
        });
    }

    FolderSave run() &&
    {
        const auto done = writeFiles().and_then([this] { return writeOrder(); });
        if (!done)
            m_save.problem = done.error();
        return std::move(m_save);
    }

private:
    [[nodiscard]] FolderContents &contents() { return m_save.state.contents; }

    Result<void> writeFiles()
    {
        QList<PendingFile> pending;
        for (const auto &[path, content] : m_contents.asKeyValueRange()) {
            const auto bytes = encodeText(content);
            if (!bytes)
                return failedAt(path, bytes.error());
            if (const auto known = m_save.state.files.value(path).bytes; known != *bytes)
                pending.append({path, *bytes, bytes->size() - known.value_or(QByteArray()).size()});
        }
        // A passage that has moved reaches its new file before it leaves the old.
        std::ranges::stable_sort(pending, std::greater(), &PendingFile::growth);
        for (const PendingFile &file : std::as_const(pending)) {
            if (const auto written = writeFile(file); !written)
                return failedAt(file.path, written.error());
        }
        return {};
    }

    Result<void> writeFile(const PendingFile &file)
    {
        const QString path = contents().absolute(file.path);
        const auto former = std::ranges::find_if(std::as_const(m_leaving), [&](const QString &old) {
            return !m_contents.contains(old) && m_save.state.files.value(old).bytes == file.bytes;
        });
        QDir().mkpath(QFileInfo(path).path());
        if (former != m_leaving.cend() && QFile::rename(contents().absolute(*former), path)) {
            m_save.renamed.insert(*former, file.path);
            m_save.state.files[*former].bytes.reset();
            m_leaving.erase(former);
        } else if (auto written = writeFileIfUnchanged(
                       path, file.bytes, m_save.state.files.value(file.path).bytes.value_or(QByteArray()));
                   !written) {
            return written;
        }
        KnownFile &known = m_save.state.files[file.path];
        known.bytes = file.bytes;
        known.stamp = {}; // It is read once more, in case another program wrote in the same instant.
        m_save.state.faults.remove(file.path);
        return {};
    }

    Result<void> writeOrder()
    {
        const QList<BookEntry> entries = entriesOf(m_spans);
        const bool isReordered = entries != m_save.state.entries;
        if (!isReordered && m_leaving.isEmpty())
            return {};
        if (isReordered && contents().kind != IndexKind::None) {
            if (auto written = rewriteIndex(entries); !written)
                return written;
        }
        for (const QString &path : std::as_const(m_leaving))
            moveToTrash(path);
        if (isReordered && contents().kind == IndexKind::None && reread().entries != entries) {
            contents().indexPath = contents().absolute(summaryName);
            if (auto written = writeIndex(DiskFile{.content = {emptySummary}}, entries); !written)
                return written;
            contents().kind = IndexKind::Summary;
            m_save.hasMadeIndex = true;
        }
        m_save.state.entries = entries;
        contents() = reread();
        return {};
    }

    [[nodiscard]] FolderContents reread() { return readFolderAgain(contents()).value_or(contents()); }

    Result<void> rewriteIndex(const QList<BookEntry> &entries)
    {
        const FolderContents now = reread();
        if (now.indexProblem)
            return fail(ErrorCode::Storage, now.indexProblem->message,
                        Tr::tr("The new order cannot be saved until it is mended."));
        if (now.entries != contents().entries)
            return fail(ErrorCode::Conflict, Tr::tr("Another program has changed the book’s index."));
        return writeIndex(readTextFile(contents().indexPath), entries);
    }

    Result<void> writeIndex(Result<DiskFile> index, const QList<BookEntry> &entries)
    {
        if (!index)
            return fail(ErrorCode::Storage, index.error().message);
        return editsToIndex(contents().kind, index->content.text, entries)
            .and_then([&](const Edits &edits) {
                index->content.apply(edits);
                return encodeText(index->content);
            })
            .and_then([&](const QByteArray &bytes) {
                return writeFileIfUnchanged(contents().indexPath, bytes, index->bytes);
            });
    }

    /// One that cannot be moved stays where it is, outside the book.
    void moveToTrash(const QString &path)
    {
        if (path.startsWith(trashFolder))
            return;
        const QFileInfo info(contents().absolute(trashFolder + QString(path).remove("../")));
        QString target = info.filePath();
        for (int number = 2; QFileInfo::exists(target); ++number)
            target = info.dir().filePath(info.completeBaseName() + u' ' + QString::number(number) + u'.'
                                         + info.suffix());
        if (QDir().mkpath(info.path()) && QFile::rename(contents().absolute(path), target))
            m_save.state.files[path].bytes.reset();
    }

    Result<void> failedAt(const QString &path, Error error)
    {
        m_save.failedFile = path;
        if (error.code == ErrorCode::Unencodable)
            error.message = Tr::tr("“%1” could not be saved. %2").arg(path, error.message);
        return fail(error);
    }

    FolderSave m_save;
    FileSpans m_spans;
    QSet<QString> m_leaving;
    QHash<QString, TextFile> m_contents;
};

} // namespace

KnownFile::Stamp KnownFile::stampOf(const QString &path)
{
    const QFileInfo info(path);
    return {info.size(), info.metadataChangeTime()};
}

TextFile composeBook(const QList<BookEntry> &entries,
                     const std::function<std::optional<TextFile>(const QString &)> &read)
{
    TextFile book;
    for (const BookEntry &entry : entries) {
        const std::optional<TextFile> content = entry.isFile() ? read(entry.path) : std::nullopt;
        book.text += labelFor(entry, content.has_value());
        if (content)
            book.append(*content);
    }
    return book;
}

TextFile contentOf(const TextFile &book, const FileSpan &file, const FolderState &state)
{
    TextFile content = book.sliced(file.text);
    content.format = state.files.value(file.entry.path).format;
    return content;
}

Result<OpenedFolder> openFolder(const QString &path, const QString &root)
{
    const auto contents = readFolder(path, root);
    if (!contents)
        return fail(contents.error());
    if (std::ranges::none_of(contents->entries, &BookEntry::isFile))
        return fail(cannotOpen(path, {.message = Tr::tr("It holds no chapters in Markdown or plain text.")}));

    FolderState state{*contents, contents->entries};
    qsizetype room = largestBookMegabytes * 1024 * 1024;
    const TextFile book = composeBook(state.entries, [&](const QString &file) -> std::optional<TextFile> {
        if (room < 0)
            return {};
        const auto disk = readChapter(*contents, file);
        if (!disk) {
            state.faults.insert(file, disk.error());
            return {};
        }
        room -= disk->bytes.size();
        state.files.insert(file, {disk->bytes, disk->content.format});
        return disk->content;
    });
    if (room < 0)
        return fail(cannotOpen(
            path, {.message = Tr::tr("It is too large: the limit is %1 MB.").arg(largestBookMegabytes)}));
    return OpenedFolder{state, book};
}

Result<FolderScan> scanFolder(const FolderState &state, const FileSpans &spans, const QSet<QString> &followed)
{
    const auto contents = readFolderAgain(state.contents);
    if (!contents)
        return fail(ErrorCode::Storage, contents.error().message,
                    Tr::tr("Your text is still here, and you can save it elsewhere."));
    FolderScan scan{*contents};
    QMap<QString, bool> isShown;
    for (const BookEntry &entry : contents->entries)
        isShown.insert(entry.path, false);
    for (const FileSpan &span : spans)
        isShown.insert(span.entry.path, span.hasText);

    const QDateTime settled = QDateTime::currentDateTimeUtc().addSecs(-2);
    for (const auto &[path, hasText] : isShown.asKeyValueRange()) {
        const KnownFile known = state.files.value(path);
        const KnownFile::Stamp stamp = KnownFile::stampOf(contents->absolute(path));
        const bool isYetToBeMade = hasText && !known.bytes && !stamp.second.isValid();
        if (!BookEntry{path}.isFile() || isYetToBeMade
            || (hasText && stamp.second.isValid() && stamp == known.stamp))
            continue;
        const auto disk = readChapter(*contents, path, followed.contains(path));
        if (!disk)
            scan.faults.insert(path, disk.error());
        else if (!hasText || disk->bytes != known.bytes)
            scan.changed.insert(path, keepingEncoding(*disk, known.format.encoding));
        else if (stamp.second < settled) // Or a write within the same tick would go unseen.
            scan.stamps.insert(path, stamp);
    }
    return scan;
}

FolderSave saveFolder(FolderState state, const TextFile &book, const Departures &departures)
{
    return FolderWriter(std::move(state), book, departures).run();
}

Result<void> writeNewFolder(const QString &path, const TextFile &book)
{
    if (QFileInfo::exists(path) && !(QFileInfo(path).isDir() && QDir(path).isEmpty()))
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is there already.").arg(QFileInfo(path).fileName()),
                    Tr::tr("Choose another name."));
    if (!QDir().mkpath(path))
        return fail(ErrorCode::Storage,
                    Tr::tr("The folder “%1” could not be made.").arg(QDir::toNativeSeparators(path)),
                    Tr::tr("Choose another place for it."));
    const QString root = BookSource::identityOf(path);
    FolderState state{{.root = root, .base = root}};
    for (const FileSpan &file : findFiles(book.text))
        state.files[file.entry.path].format = book.format;
    state.contents.kind = IndexKind::Summary;
    state.contents.indexPath = state.contents.absolute(summaryName);
    if (auto begun = writeFileSafely(state.contents.indexPath, emptySummary.toUtf8()); !begun)
        return begun;
    const std::optional<Error> problem = saveFolder(state, book, {}).problem;
    return problem ? fail(*problem) : Result<void>();
}

} // namespace stet
