#include "document/folder/bookfolder.h"

#include "base/chainedjob.h"
#include "document/journal.h"
#include "text/worddiff.h"

#include <QDir>

namespace stet {

namespace {

QHash<QString, FileSpan> spansByPath(const FileSpans &files)
{
    QHash<QString, FileSpan> spans;
    for (const FileSpan &file : files)
        spans.insert(file.entry.path, file);
    return spans;
}

QSet<QString> pathsOf(const QList<BookEntry> &entries)
{
    QSet<QString> paths;
    for (const BookEntry &entry : entries)
        paths.insert(entry.path);
    return paths;
}

} // namespace

BookFolder::BookFolder(Document &document, Clock &clock, FolderState state,
                       std::function<JobPtr<void>()> journalled)
    : BookSource(document, clock, state.contents.identity()),
      m_state(std::move(state)),
      m_journalled(std::move(journalled))
{
    connect(&document, &Document::filesChanged, this, &BookFolder::contentsChanged);
}

QStringList BookFolder::others() const
{
    QStringList paths;
    for (const BookEntry &entry : contents().entries) {
        if (entry.isFile() && !faults().contains(entry.path))
            paths.append(entry.path);
    }
    paths += contents().others;
    const QSet<QString> inBook = pathsOf(entriesOf(m_document.files()));
    paths.removeIf(
        [&](const QString &path) { return inBook.contains(path) || m_departures.disposable.contains(path); });
    return paths;
}

TextFormat BookFolder::formatOf(const QString &path) const
{
    return m_state.files.value(path).format;
}

QString BookFolder::title() const
{
    if (!contents().title.isEmpty())
        return contents().title;
    static const QStringList containers{"src", "manuscript"};
    const QFileInfo base(contents().base);
    return containers.contains(base.fileName()) ? base.dir().dirName() : base.fileName();
}

Syntax BookFolder::syntax() const
{
    std::optional<Syntax> shared;
    for (const BookEntry &entry : m_state.entries) {
        if (!entry.isFile())
            continue;
        if (shared && shared != syntaxOfFile(entry.path))
            return Syntax::Markdown;
        shared = syntaxOfFile(entry.path);
    }
    return contents().kind == IndexKind::Leanpub ? Syntax::Markdown : shared.value_or(Syntax::Markdown);
}

bool BookFolder::covers(const QString &identity) const
{
    return identity == m_path || identity == contents().indexPath || identity == contents().root
           || findFile(m_document.files(), QDir(contents().base).relativeFilePath(identity));
}

std::optional<BookSource::Conflict> BookFolder::conflict() const
{
    if (m_theirs.isEmpty())
        return {};
    const FileSpan *file = findFile(m_document.files(), m_theirs.firstKey());
    return Conflict{m_theirs.firstKey(),
                    file ? file->text.of(m_document.text()).toString()
                         : m_departures.lastTexts.value(m_theirs.firstKey()).text,
                    m_theirs.first().content.text};
}

void BookFolder::keepMine()
{
    if (m_theirs.isEmpty())
        return;
    const QString path = m_theirs.firstKey();
    introduce(path, {m_theirs.take(path).bytes, formatOf(path)});
    if (m_theirs.isEmpty())
        save();
    emit stateChanged();
}

void BookFolder::takeTheirs()
{
    if (m_theirs.isEmpty())
        return;
    const QString path = m_theirs.firstKey();
    const DiskFile file = m_theirs.take(path);
    accept(path, file);
    m_departures.lastTexts.remove(path);
    reload(entriesOf(m_document.files()), {{path, file.content}});
    m_autosave.poke();
    emit stateChanged();
}

void BookFolder::startWatching()
{
    m_watch = std::make_unique<FileWatch>(QStringList(), m_clock);
    const auto aim = [this] {
        QStringList files{contents().indexPath.isEmpty() ? contents().absolute(summaryName)
                                                         : contents().indexPath};
        for (const BookEntry &entry : std::as_const(m_state.entries)) {
            if (m_state.files.contains(entry.path) && entry.isFile())
                files.append(contents().absolute(entry.path));
        }
        m_watch->setPaths(files, contents().folders);
    };
    connect(this, &BookFolder::contentsChanged, m_watch.get(), aim);
    connect(m_watch.get(), &FileWatch::touched, this, &BookFolder::checkDisk);
    aim();
}

void BookFolder::checkDisk()
{
    m_owesCheck = isSaving();
    if (m_owesCheck)
        return;
    m_checking =
        m_worker.run<FolderScan>([state = m_state, spans = m_document.files(), followed = m_followed] {
            return scanFolder(state, spans, followed);
        });
    m_checking->onFinished(this, [this](const Result<FolderScan> &scan) {
        m_checking.reset();
        if (scan)
            receive(*scan);
        else
            m_problem = scan.error();
        emit stateChanged();
    });
}

void BookFolder::convertTo(const QByteArray &encoding)
{
    const FileSpan *file = findFile(m_document.files(), m_failedFile);
    if (!file)
        return;
    TextFile content = contentOf(m_document.file(), *file, m_state);
    content.convertTo(encoding);
    introduce(m_failedFile, {m_state.files.value(m_failedFile).bytes, content.format});
    recompose({}, entriesOf(m_document.files()), {{m_failedFile, content}});
    save();
}

void BookFolder::followOutsideLinks()
{
    for (const auto &[path, fault] : m_state.faults.asKeyValueRange()) {
        if (fault.code == ErrorCode::Conflict)
            m_followed.insert(path);
    }
    checkDisk();
}

void BookFolder::restoreMissingFiles()
{
    for (const FileSpan &file : m_document.files()) {
        if (file.hasText && !QFileInfo::exists(contents().absolute(file.entry.path)))
            introduce(file.entry.path, {std::nullopt, formatOf(file.entry.path)});
    }
    save();
}

void BookFolder::recover(const Recovered &recovered)
{
    const FileSpans theirFiles = findFiles(recovered.file.text);
    const QHash<QString, FileSpan> shown = spansByPath(m_document.files());
    QList<BookEntry> entries = entriesOf(recovered.hasUnsavedOrder ? theirFiles : m_document.files());
    const QSet<QString> listed = pathsOf(entries);
    Contents fresh;
    for (const FileSpan &file : theirFiles) {
        const QString &path = file.entry.path;
        const bool isUnsaved = recovered.unsavedFiles.contains(path);
        if (!file.hasText || (!isUnsaved && (shown.contains(path) || !listed.contains(path))))
            continue;
        const auto disk = readChapter(contents(), path);
        if (disk)
            accept(path, *disk);
        fresh.insert(path, disk && !isUnsaved ? disk->content : recovered.file.sliced(file.text));
        if (!listed.contains(path))
            entries.append({path, file.entry.title});
        const bool isContested = recovered.changedFiles.contains(path) || (isModified() && isUnsaved);
        if (disk && isContested) {
            introduce(path, {std::nullopt, disk->content.format}); // So that no save expects its bytes.
            m_theirs.insert(path, *disk);
        }
    }
    recompose(tr("Recover Unsaved Text"), entries, fresh);
    for (const auto &[path, file] : m_theirs.asKeyValueRange())
        emit conflictFound({path, fresh.value(path).text, file.content.text});
    emit synced(textOnDisk());
}

QString BookFolder::reserveFile(const QString &title, const QString &besidePath, const TextFormat &format)
{
    const QFileInfo beside(besidePath);
    const bool hasOwnFolder = contents().kind == IndexKind::Longform;
    const QString folder =
        hasOwnFolder ? contents().newFileFolder : besidePath.left(besidePath.lastIndexOf(u'/') + 1);
    const QString stem =
        (folder.startsWith(u"../") && !hasOwnFolder ? QString() : folder) + fileNameFor(title);
    const QString suffix = hasOwnFolder || beside.suffix().isEmpty() ? QString("md") : beside.suffix();

    QSet<QString> taken;
    for (const QString &path :
         pathsOf(entriesOf(m_document.files())).values() + others() + m_departures.lastTexts.keys())
        taken.insert(path.toCaseFolded());
    QString path = stem + u'.' + suffix;
    for (int number = 2; taken.contains(path.toCaseFolded()) || QFileInfo::exists(contents().absolute(path));
         ++number)
        path = stem + u' ' + QString::number(number) + u'.' + suffix;
    introduce(path, {std::nullopt, format});
    dispose(path); // If the writer undoes it.
    return path;
}

Result<TextFile> BookFolder::admit(const QString &path)
{
    if (m_departures.lastTexts.contains(path))
        return m_departures.lastTexts.value(path);
    return readChapter(contents(), path).map([&](const DiskFile &file) {
        accept(path, file);
        return file.content;
    });
}

void BookFolder::leaveOut(const FileSpan &file)
{
    m_departures.disposable.remove(file.entry.path);
    if (file.hasText)
        m_departures.lastTexts.insert(file.entry.path, contentOf(m_document.file(), file, m_state));
}

void BookFolder::dispose(const QString &path)
{
    m_departures.disposable.insert(path);
}

void BookFolder::saveInPlace()
{
    m_owesSave = isSaving();
    if (m_owesSave)
        return;
    emit aboutToSave();
    m_owesCheck |= std::exchange(m_checking, {}) != nullptr; // Its answer would be older than this save.
    m_autosave.stop();
    m_introduced.clear();

    const auto write = [state = m_state, book = m_document.file(), departures = m_departures] {
        return saveFolder(state, book, departures);
    };
    // A store that fails must not stop the text from being saved.
    m_saving =
        chain<bool, FolderSave>(mapped<void, bool>(m_journalled(), [](const Result<void> &) { return true; }),
                                [this, write](bool) { return m_worker.run<FolderSave>(write); });
    m_saving->onFinished(this, [this, text = m_document.text(), version = m_document.version(),
                                lastTexts = m_departures.lastTexts](const Result<FolderSave> &save) {
        m_saving.reset();
        if (!save->problem)
            m_departures.lastTexts.removeIf([&](const auto &each) {
                return lastTexts.contains(each.key()) && lastTexts[each.key()] == each.value();
            });
        finishSave(*save, text, version);
    });
    emit stateChanged();
}

void BookFolder::finishSave(const FolderSave &save, const QString &text, Document::Version version)
{
    m_state = save.state;
    m_state.files.insert(m_introduced);
    m_failedFile = save.failedFile;
    m_problem = save.problem;
    m_savedVersion = save.problem ? std::nullopt : std::optional(version);
    for (const auto &[from, to] : save.renamed.asKeyValueRange())
        emit fileRenamed(from, to);
    emit synced(save.problem ? textOnDisk() : text);
    if (save.hasMadeIndex)
        emit indexMade();
    emit contentsChanged();

    if (std::exchange(m_owesSave, false) && !save.problem)
        saveInPlace();
    if (m_owesCheck || (m_problem && m_problem->code == ErrorCode::Conflict))
        checkDisk();
    emit stateChanged();
    if (!isSaving())
        emit saveFinished(!save.problem);
}

void BookFolder::receive(const FolderScan &scan)
{
    const QList<BookEntry> entries = orderAfter(scan);
    const QSet<QString> listed = pathsOf(entries);
    const QHash<QString, FileSpan> shown = spansByPath(m_document.files());
    if (m_problem && m_problem->code != ErrorCode::Unencodable
        && (m_problem->code == ErrorCode::Conflict || scan.contents.entries != contents().entries))
        m_problem.reset();
    m_state.contents = scan.contents;
    m_state.faults = scan.faults;
    m_state.faults.removeIf([&](const auto &fault) { return !listed.contains(fault.key()); });
    for (const auto &[path, stamp] : scan.stamps.asKeyValueRange())
        m_state.files[path].stamp = stamp;

    const QMap<QString, DiskFile> reported = std::exchange(m_theirs, {});
    Contents fresh;
    for (const auto &[path, file] : scan.changed.asKeyValueRange()) {
        const FileSpan span = shown.value(path, {.hasText = false});
        const QString mine = span.text.of(m_document.text()).toString();
        if (span.hasText && mine != file.content.text && isEdited(span)) {
            m_theirs.insert(path, file);
            if (reported.value(path).bytes != file.bytes)
                emit conflictFound({path, mine, file.content.text});
        } else if (listed.contains(path)) {
            accept(path, file);
            fresh.insert(path, file.content);
        } else if (m_departures.lastTexts.contains(path) && file.bytes != m_state.files.value(path).bytes) {
            m_theirs.insert(path, file);
        }
    }
    if (!fresh.isEmpty() || entries != entriesOf(m_document.files()))
        reload(entries, fresh);
    if (isModified() && !m_autosave.isPending())
        m_autosave.poke();
    emit contentsChanged();
}

/// An index that has changed is followed. If the order has changed here too, that stays and gains what is
/// new.
QList<BookEntry> BookFolder::orderAfter(const FolderScan &scan)
{
    QList<BookEntry> mine = entriesOf(m_document.files());
    const QList<BookEntry> &theirs = scan.contents.entries;
    if (theirs == contents().entries || scan.contents.indexProblem)
        return mine;
    if (scan.contents.kind == IndexKind::None) {
        // New files are only offered, but one that has merely been renamed stays in the book.
        QSet<QString> lost = pathsOf(mine) - pathsOf(theirs);
        const QSet<QString> found = pathsOf(theirs) - pathsOf(mine);
        for (const QString &path : found) {
            const auto old = std::ranges::find_if(std::as_const(lost), [&](const QString &each) {
                return scan.changed.contains(path)
                       && m_state.files.value(each).bytes == scan.changed[path].bytes;
            });
            if (old == lost.cend() || isModified())
                return mine;
            lost.erase(old);
        }
        if (found.isEmpty() || !lost.isEmpty())
            return mine;
    }
    const QList<BookEntry> saved = std::exchange(m_state.entries, theirs);
    const bool isOwnOrder = mine != saved;
    QList<BookEntry> order = isOwnOrder ? mine : theirs;
    const QSet<QString> known = pathsOf(order) + (isOwnOrder ? pathsOf(saved) : QSet<QString>());
    for (const BookEntry &entry : isOwnOrder ? theirs : mine) {
        const FileSpan *span =
            isOwnOrder || known.contains(entry.path) ? nullptr : findFile(m_document.files(), entry.path);
        if (entry.isFile() && !known.contains(entry.path) && (isOwnOrder || isEdited(*span)))
            order.append({entry.path, entry.title});
    }
    return order;
}

bool BookFolder::isEdited(const FileSpan &file) const
{
    if (!file.hasText)
        return false;
    const auto bytes = encodeText(contentOf(m_document.file(), file, m_state));
    return !bytes || *bytes != m_state.files.value(file.entry.path).bytes;
}

void BookFolder::accept(const QString &path, const DiskFile &file)
{
    introduce(path, {file.bytes, file.content.format});
}

void BookFolder::recompose(const QString &title, const QList<BookEntry> &entries, const Contents &fresh)
{
    const QHash<QString, FileSpan> shown = spansByPath(m_document.files());
    const TextFile book = composeBook(entries, [&](const QString &path) -> std::optional<TextFile> {
        if (fresh.contains(path))
            return fresh[path];
        const FileSpan span = shown.value(path, {.hasText = false});
        return span.hasText ? std::optional(m_document.file().sliced(span.text)) : std::nullopt;
    });
    m_document.rearrange(title, diffWords(m_document.text(), book.text));
    m_document.adoptFormat(book);
}

void BookFolder::reload(const QList<BookEntry> &entries, const Contents &fresh)
{
    if (entries.isEmpty())
        return; // An index that is being written, or has been emptied. The text stays in sight.
    const bool wasSaved = !isModified() && entries == m_state.entries;
    const Document::Version before = m_document.version();
    emit aboutToReload();
    recompose(tr("Reload"), entries, fresh);
    m_savedVersion = wasSaved ? std::optional(m_document.version()) : std::nullopt;
    emit synced(wasSaved ? m_document.text() : textOnDisk());
    if (m_document.version() != before)
        emit reloaded();
}

QString BookFolder::textOnDisk() const
{
    const auto read = [this](const QString &path) -> std::optional<TextFile> {
        const KnownFile file = m_state.files.value(path);
        if (!file.bytes)
            return {};
        return decodeText(*file.bytes, file.format.encoding).value_or(TextFile());
    };
    return composeBook(m_state.entries, read).text;
}

void BookFolder::introduce(const QString &path, const KnownFile &file)
{
    m_state.files.insert(path, file);
    m_introduced.insert(path, file);
}

} // namespace stet
