#include "document/journal.h"

#include "document/folder/foldercontents.h"
#include "files/filebytes.h"
#include "store/texts.h"

#include <QDataStream>
#include <QFileInfo>
#include <QIODevice>

namespace stet {
namespace {

constexpr std::chrono::milliseconds flushDelay(250);
constexpr std::chrono::seconds retryDelay(5);

/// Replaying an edit moves the text after it, so a long journal of a long book would be slow to read.
constexpr qsizetype longestJournal = 1000;

constexpr auto streamVersion = QDataStream::Qt_6_4;

QByteArray packFormat(const TextFile &file)
{
    QByteArray packed;
    QDataStream out(&packed, QIODevice::WriteOnly);
    out.setVersion(streamVersion);
    out << file.format.encoding << file.format.hasByteOrderMark << lineEndNames[file.format.lineEnd];
    for (const Quirk &quirk : file.quirks)
        out << qint64(quirk.position) << quirk.original << quirk.strayByte;
    return packed;
}

TextFile unpackFormat(const journals::Base &base)
{
    TextFile file{.text = base.text};
    QDataStream in(base.format);
    in.setVersion(streamVersion);
    QString lineEnd;
    in >> file.format.encoding >> file.format.hasByteOrderMark >> lineEnd;
    file.format.lineEnd = lineEndNames.parse(lineEnd).value_or(LineEnd::Lf);
    while (!in.atEnd()) {
        Quirk quirk;
        qint64 position = 0;
        in >> position >> quirk.original >> quirk.strayByte;
        quirk.position = position;
        file.quirks.append(quirk);
    }
    return in.status() == QDataStream::Ok ? file : TextFile{.text = base.text};
}

QByteArray hashOfOrder(QStringView text, const FileSpans &files)
{
    QString order;
    for (const FileSpan &file : files)
        order += file.labelLine().of(text).toString().remove(labelMark) + u'\n';
    return texts::hashOf(order);
}

QByteArray hashOfFile(const QString &path, QStringView text)
{
    return texts::hashOf(path + u'\n' + text.toString());
}

/// The hash of a lone file's text. For a book it is that of its order, followed by one for each file.
QByteArray fingerprintOf(QStringView text)
{
    if (!isBookText(text))
        return texts::hashOf(text);
    const FileSpans files = findFiles(text);
    QByteArray hashes = hashOfOrder(text, files);
    for (const FileSpan &file : files) {
        if (file.hasText)
            hashes += hashOfFile(file.entry.path, file.text.of(text));
    }
    return hashes;
}

/// Whether at some step of the journal a file had this text.
bool passesThrough(const journals::Contents &journal, const QString &path, const QString &content)
{
    QString text = journal.base.text;
    const auto isThere = [&] {
        const qsizetype label = text.indexOf(QString(labelMark) + path + u'\t');
        const qsizetype start = label < 0 ? 0 : text.indexOf(u'\n', label) + 1;
        const qsizetype next = text.indexOf(labelMark, start);
        return start > 0 && next != start
               && Range{start, next < 0 ? text.size() : next - 1}.of(text) == content;
    };
    return isThere() || std::ranges::any_of(journal.steps, [&](const Edit &step) {
               applyEditsInPlace(text, {{step.range.clampedTo(wholeOf(text)), step.text}});
               return isThere();
           });
}

void compareWithFolder(Recovered &recovered, const journals::Contents &journal)
{
    const QString &text = recovered.file.text;
    const FileSpans files = findFiles(text);
    const FolderContents folder{.base = baseOfBook(journal.path)};
    for (const FileSpan &file : files) {
        const QString &path = file.entry.path;
        if (!file.hasText)
            continue;
        const auto disk = readTextFile(folder.absolute(path));
        const bool wasSaved = journal.savedHash.contains(hashOfFile(path, file.text.of(text)));
        if (disk && disk->content.text == file.text.of(text))
            continue;
        // The crash may have come between a save and the note of it, so a file can hold any state on the way.
        const bool isOwnSave = disk && passesThrough(journal, path, disk->content.text);
        if (wasSaved && disk && !isOwnSave)
            continue;
        recovered.unsavedFiles.insert(path);
        if (disk && !isOwnSave && !journal.savedHash.contains(hashOfFile(path, disk->content.text)))
            recovered.changedFiles.insert(path);
    }
    recovered.hasUnsavedOrder = !journal.savedHash.startsWith(hashOfOrder(text, files));
    recovered.isUnsaved = recovered.hasUnsavedOrder || !recovered.unsavedFiles.isEmpty();
}

} // namespace

Journal::Journal(const Document &document, BookRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_savedText(document.text()),
      m_flush(clock, [this] { flush(); }),
      m_retry(clock, [this] {
          forgetWhatIsStored();
          if (isBehind())
              write();
      })
{
    connect(&document, &Document::edited, this, &Journal::record);
    connect(&document, &Document::formatChanged, this, [this] { restart(); });
}

Journal::~Journal()
{
    flush();
}

void Journal::discard()
{
    m_pending.clear();
    m_retry.stop();
    if (std::exchange(m_hasBegun, false))
        m_record.write([id = m_id](Database &database, DocumentId) { journals::remove(database, id); });
}

void Journal::flush()
{
    if (!m_pending.isEmpty())
        write();
}

void Journal::restart(const QString &replacedId)
{
    m_hasBegun = false;
    if (!replacedId.isEmpty()) {
        m_replacedId = replacedId;
        m_firstWriteOfThose = m_lastWrite + 1;
    }
    write();
}

void Journal::setSavedText(const QString &text)
{
    m_savedText = text;
    m_firstWriteOfThose = m_lastWrite + 1;
    if (m_hasBegun || !m_pending.isEmpty())
        write();
}

void Journal::forgetWhatIsStored()
{
    if (*m_lastCommitted >= m_firstWriteOfThose) {
        m_savedText.reset();
        m_replacedId.clear();
    }
}

void Journal::write()
{
    m_flush.stop();
    m_retry.start(retryDelay);
    forgetWhatIsStored();
    m_length += m_pending.size();
    const bool begins = !std::exchange(m_hasBegun, true) || m_length > longestJournal;
    if (begins)
        m_length = 0;
    // A key would have to copy a text that the store is still holding, so it goes along only if it may be
    // needed.
    const bool mayBegin = begins || isBehind();
    m_record.write([id = m_id, owner = m_record.owner(), file = mayBegin ? m_document.file() : TextFile(),
                    begins, replacedId = m_replacedId, steps = std::exchange(m_pending, {}),
                    saved = m_savedText, number = ++m_lastWrite,
                    lastCommitted = m_lastCommitted](Database &database, DocumentId document) {
        // With the edits of a failed write missing, later ones would replay as a text that nobody wrote.
        if (begins || *lastCommitted + 1 != number)
            journals::begin(database, {id, document, file.text, packFormat(file)}, owner);
        else
            journals::append(database, id, steps);
        if (saved)
            journals::setSavedHash(database, id, fingerprintOf(*saved));
        if (!replacedId.isEmpty())
            journals::remove(database, replacedId);
        database.whenCommitted([lastCommitted, number] { *lastCommitted = number; });
    });
}

void Journal::record(const Edits &edits)
{
    // From the last, so that each still counts in the text that the one before it leaves.
    std::ranges::reverse_copy(edits, std::back_inserter(m_pending));
    if (!m_flush.isActive())
        m_flush.start(flushDelay);
}

Recovered replayJournal(const journals::Contents &journal)
{
    Recovered recovered{.journalId = journal.base.id,
                        .document = journal.base.document,
                        .path = journal.path,
                        .file = unpackFormat(journal.base)};
    TextFile &file = recovered.file;
    const auto disk = readTextFile(journal.path, file.format.encoding).or_else([&](const Error &) {
        return readTextFile(journal.path);
    });

    // The crash may have come between a save and the note of it, so the file can hold any state on the way.
    const auto isOnDisk = [&] { return disk && disk->content.text == file.text; };
    bool knowsDisk = !disk || isOnDisk() || texts::hashOf(disk->content.text) == journal.savedHash;
    for (const Edit &step : journal.steps) {
        const Range range = step.range.clampedTo(wholeOf(file.text));
        file.apply({{range, step.text}});
        recovered.lastEditEnd = range.start + step.text.size();
        knowsDisk = knowsDisk || isOnDisk();
    }
    if (isBookText(file.text)) {
        compareWithFolder(recovered, journal);
        return recovered;
    }
    const bool hasLostItsFile = !QFileInfo::exists(journal.path) && !file.text.isEmpty();
    recovered.isUnsaved = hasLostItsFile || (!isOnDisk() && texts::hashOf(file.text) != journal.savedHash);
    recovered.fileHasChanged = !knowsDisk;
    return recovered;
}

} // namespace stet
