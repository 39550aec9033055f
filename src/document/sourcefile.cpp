#include "document/sourcefile.h"

#include "base/tr.h"
#include "text/worddiff.h"

#include <QDir>

namespace stet {
namespace {

/// Gives nothing if the file still has the `known` bytes. One that cannot be read is a conflict.
Result<std::optional<DiskFile>> readIfChanged(const QString &path, const std::optional<QByteArray> &known,
                                              const QByteArray &encoding)
{
    if (!QFileInfo::exists(path)) {
        if (!known)
            return std::nullopt;
        return fail(
            ErrorCode::BadInput,
            Tr::tr("“%1” has been moved or deleted by another program.").arg(QFileInfo(path).fileName()),
            Tr::tr("Your text is still here. Save it to have a file again."));
    }
    if (const auto bytes = readFileBytes(path); bytes && *bytes == known)
        return std::nullopt;
    auto file = readTextFile(path);
    if (!file)
        return fail(ErrorCode::Conflict, file.error().message,
                    Tr::tr("Your text is still here. Save it under another name, or under the same one to "
                           "replace that file."));
    return keepingEncoding(*file, encoding);
}

} // namespace

SourceFile::SourceFile(Document &document, Clock &clock, QString path, std::optional<QByteArray> bytes)
    : BookSource(document, clock, std::move(path)), m_diskBytes(std::move(bytes))
{
}

QString SourceFile::title() const
{
    return QFileInfo(m_path).completeBaseName();
}

bool SourceFile::covers(const QString &identity) const
{
    return !isUntitled() && identity == m_path;
}

std::optional<BookSource::Conflict> SourceFile::conflict() const
{
    if (!m_theirs)
        return {};
    return Conflict{.mine = m_document.text(), .theirs = m_theirs->content.text};
}

std::optional<Error> SourceFile::problem() const
{
    return m_failedSaveAs ? m_failedSaveAs->cause : m_problem;
}

void SourceFile::giveUpSaveAs()
{
    m_failedSaveAs.reset();
    emit stateChanged();
}

void SourceFile::keepMine()
{
    if (!m_theirs)
        return;
    m_diskBytes = std::exchange(m_theirs, {})->bytes;
    save();
}

void SourceFile::takeTheirs()
{
    if (m_theirs)
        reload(*std::exchange(m_theirs, {}));
}

void SourceFile::startWatching()
{
    if (isUntitled())
        return;
    m_watch = std::make_unique<FileWatch>(QStringList{m_path}, m_clock);
    connect(m_watch.get(), &FileWatch::touched, this, &SourceFile::checkDisk);
}

void SourceFile::save()
{
    m_failedSaveAs.reset();
    saveInPlace();
}

void SourceFile::saveAs(const QString &path)
{
    if (isSaving()) {
        m_nextSave = [this, path] { saveAs(path); };
        return;
    }
    m_failedSaveAs.reset();
    write(identityOf(path), std::nullopt);
}

void SourceFile::convertTo(const QByteArray &encoding)
{
    m_document.convertTo(encoding);
    m_savedVersion.reset();
    if (m_failedSaveAs && m_failedSaveAs->cause.code == ErrorCode::Unencodable)
        saveAs(failedTarget());
    else if (!isUntitled())
        save();
}

Result<void> SourceFile::reinterpretAs(const QByteArray &encoding)
{
    if (isModified() || !m_diskBytes)
        return fail(ErrorCode::BadInput, tr("The file cannot be read again while there are unsaved changes."),
                    tr("Save or undo them first."));
    return decodeText(*m_diskBytes, encoding).map([this](const TextFile &content) {
        reload({*m_diskBytes, content});
        // Undo would bring back the misread text, and saving that in the right encoding would spoil the file.
        m_document.undoStack().clear();
    });
}

void SourceFile::recover(const TextFile &recovered, bool fileHasChanged)
{
    if ((fileHasChanged || isModified()) && m_diskBytes && !m_theirs) {
        const QByteArray bytes = std::exchange(*m_diskBytes, {}); // So that no save expects them.
        const TextFile &shown = m_document.file();
        m_theirs = DiskFile{bytes, isModified() ? decodeText(bytes).value_or(shown) : shown};
    }
    replaceContent(tr("Recover Unsaved Text"), recovered);
    if (m_theirs)
        emit conflictFound(*conflict());
}

void SourceFile::checkDisk()
{
    if (isUntitled() || isSaving())
        return;
    m_checking = m_worker.run<std::optional<DiskFile>>(
        [path = m_path, known = m_diskBytes, encoding = m_document.file().format.encoding] {
            return readIfChanged(path, known, encoding);
        });
    m_checking->onFinished(this, [this](const Result<std::optional<DiskFile>> &found) {
        m_checking.reset();
        receive(found);
        emit stateChanged();
    });
}

void SourceFile::saveInPlace()
{
    Q_ASSERT(!isUntitled());
    if (!isSaving())
        write(m_path, m_diskBytes.value_or(QByteArray()));
    else if (!m_nextSave)
        m_nextSave = [this] { saveInPlace(); };
}

void SourceFile::write(const QString &path, std::optional<QByteArray> expected)
{
    emit aboutToSave();
    m_checking.reset(); // Its answer would be older than this save.
    m_autosave.stop();
    m_saving = m_worker.run<Written>([path, content = m_document.file(), expected = std::move(expected)] {
        const QString overwritten =
            expected ? QString() : readTextFile(path).value_or(DiskFile()).content.text;
        return encodeText(content).and_then([&](const QByteArray &bytes) {
            return (expected ? writeFileIfUnchanged(path, bytes, *expected) : writeFileSafely(path, bytes))
                .map([&] { return Written{bytes, overwritten}; });
        });
    });
    m_saving->onFinished(this, [this, path, content = m_document.file(),
                                version = m_document.version()](const Result<Written> &written) {
        m_saving.reset();
        finishSave(path, content, version, written);
        if (const auto next = std::exchange(m_nextSave, {}))
            next();
        emit stateChanged();
        if (!isSaving())
            emit saveFinished(written.has_value());
    });
    emit stateChanged();
}

void SourceFile::finishSave(const QString &path, const TextFile &content, Document::Version version,
                            const Result<Written> &written)
{
    if (!written) {
        if (path != m_path) {
            m_failedSaveAs = FailedSaveAs{path, written.error()};
            m_autosave.poke();
        } else if (written.error().code == ErrorCode::Conflict) {
            checkDisk();
        } else {
            holdUp(written.error());
        }
        return;
    }
    m_diskBytes = written->bytes;
    m_savedVersion = content.format == m_document.file().format ? std::optional(version) : std::nullopt;
    m_problem.reset();
    m_theirs.reset();
    if (std::exchange(m_path, path) != path) {
        startWatching();
        emit pathChanged(written->overwritten);
    }
    if (!written->overwritten.isEmpty() && written->overwritten != content.text)
        emit overwrote(written->overwritten);
    emit synced(content.text);
}

void SourceFile::holdUp(const Error &problem)
{
    // A failed Save As must not hide the news that autosave has stopped.
    if (!m_problem && m_failedSaveAs && m_failedSaveAs->cause.message != problem.message)
        m_failedSaveAs.reset();
    m_problem = problem;
}

void SourceFile::receive(const Result<std::optional<DiskFile>> &found)
{
    if (!found) {
        holdUp(found.error());
        m_theirs.reset(); // Taking it would show as saved a text that no file holds.
        return;
    }
    if (m_problem && (m_problem->code == ErrorCode::BadInput || m_problem->code == ErrorCode::Conflict))
        m_problem.reset(); // The file is back.
    if (!*found) {
        m_theirs.reset(); // The other program has taken its change back.
    } else if (const DiskFile &file = **found; !isModified() || file.content.text == m_document.text()) {
        m_theirs.reset();
        reload(file);
    } else if (!m_theirs || m_theirs->bytes != file.bytes) {
        m_theirs = file;
        emit conflictFound(*conflict());
    }
    if (isModified() && !m_autosave.isPending())
        m_autosave.poke();
}

void SourceFile::reload(const DiskFile &file)
{
    const bool differs = file.content.text != m_document.text();
    if (differs)
        emit aboutToReload();
    replaceContent(tr("Reload"), file.content);
    markSynced(file.bytes);
    if (differs)
        emit reloaded();
}

void SourceFile::replaceContent(const QString &title, const TextFile &content)
{
    m_document.change(title, diffWords(m_document.text(), content.text));
    m_document.adoptFormat(content);
}

void SourceFile::markSynced(const QByteArray &bytes)
{
    m_diskBytes = bytes;
    m_savedVersion = m_document.version();
    m_problem.reset();
    emit synced(m_document.text());
    emit stateChanged();
}

} // namespace stet
