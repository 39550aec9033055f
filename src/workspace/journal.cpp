#include "workspace/journal.h"

#include "files/filebytes.h"
#include "store/texts.h"

#include <QDataStream>

namespace stet {
namespace {

constexpr std::chrono::milliseconds flushDelay(250);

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

} // namespace

Journal::Journal(const Document &document, DocumentRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_unwrittenSavedText(document.text()),
      m_flush(clock, [this] { flush(); })
{
    connect(&document, &Document::edited, this, &Journal::record);
    connect(&document, &Document::formatChanged, this, &Journal::restart);
}

Journal::~Journal()
{
    flush();
}

void Journal::discard()
{
    m_pending.clear();
    if (std::exchange(m_hasBegun, false))
        m_record.write([id = m_id](Database &database, DocumentId) { journals::remove(database, id); });
}

void Journal::flush()
{
    m_flush.stop();
    if (m_pending.isEmpty())
        return;
    m_length += m_pending.size();
    if (!m_hasBegun || m_length > longestJournal)
        restart();
    else
        m_record.write([id = m_id, steps = std::exchange(m_pending, {})](Database &database, DocumentId) {
            journals::append(database, id, steps);
        });
}

void Journal::restart()
{
    m_hasBegun = true;
    m_pending.clear();
    m_length = 0;
    m_record.write(
        [id = m_id, file = m_document.file(), owner = m_record.owner(),
         saved = std::exchange(m_unwrittenSavedText, {})](Database &database, DocumentId document) {
            journals::begin(database, {id, document, file.text, packFormat(file)}, owner);
            if (saved)
                journals::setSavedText(database, id, *saved);
        });
}

void Journal::setSavedText(const QString &text)
{
    flush();
    if (m_hasBegun)
        m_record.write([id = m_id, text](Database &database, DocumentId) {
            journals::setSavedText(database, id, text);
        });
    else
        m_unwrittenSavedText = text;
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
        file.apply({{step.range.clampedTo(wholeOf(file.text)), step.text}});
        knowsDisk = knowsDisk || isOnDisk();
    }
    recovered.isUnsaved = !isOnDisk() && texts::hashOf(file.text) != journal.savedHash;
    recovered.fileHasChanged = !knowsDisk;
    return recovered;
}

} // namespace stet
