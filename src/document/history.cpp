#include "document/history.h"

#include "document/storedfiles.h"
#include "manuscript/joining.h"
#include "store/notes.h"
#include "text/cuts.h"
#include "text/worddiff.h"

namespace stet {

namespace {

/// A version from before the text was split into files, or joined into one, in the shape that it has now.
QString inShapeOf(const QString &now, const QString &version)
{
    if (isBookText(now) == isBookText(version))
        return version;
    if (isBookText(version))
        return applyEdits(version, editsToJoin(version, {}));
    const FileSpans files = findFiles(now);
    QList<Range> labels;
    for (const FileSpan &file : files)
        labels.append(file.label);
    labels = mergedRanges(labels);
    const Edits edits = editsAround(diffWords(textWithout(now, wholeOf(now), labels), version), labels);
    return applyEdits(now, confinedToFiles(files, edits));
}

} // namespace

History::History(Document &document, BookRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_clock(clock),
      m_next(clock, [this] { take(Snapshot::Kind::Automatic); })
{
    connect(&document, &Document::edited, this, [this] {
        if (!m_next.isActive())
            m_next.start(std::chrono::minutes(10));
    });
}

void History::take(Snapshot::Kind kind, const QString &name)
{
    keep(m_document.text(), kind, name);
}

void History::keep(const QString &text, Snapshot::Kind kind, const QString &name)
{
    const Snapshot snapshot{.taken = m_clock.now(), .kind = kind, .name = name};
    write(kind, [snapshot, text, base = m_record.base()](Database &database, DocumentId id) {
        snapshots::add(database, id, snapshot, text);
        Snapshot part = snapshot;
        part.isPart = true;
        const StoredFiles stored(base, text);
        for (const FileSpan &file : stored.files())
            snapshots::add(database, stored.idOf(database, file), part, file.text.of(text));
    });
}

void History::keepFile(const QString &path, const QString &text, Snapshot::Kind kind)
{
    if (path.isEmpty()) {
        keep(text, kind);
        return;
    }
    const StoredFiles stored(m_record.base(), labelFor({path}) + text);
    write(kind, [stored, text, kind, now = m_clock.now()](Database &database, DocumentId) {
        snapshots::add(database, stored.idOf(database, stored.files().first()), {.taken = now, .kind = kind},
                       text);
    });
}

void History::followRename(const QString &from, const QString &to)
{
    m_record.write([from, to, stored = StoredFiles(m_record.base(), {})](Database &database, DocumentId) {
        snapshots::transfer(database, stored.idOf(database, {{from}}), stored.idOf(database, {{to}}));
    });
}

void History::write(Snapshot::Kind kind, const BookRecord::Task &add)
{
    if (kind == Snapshot::Kind::Automatic) {
        m_record.write(add);
    } else {
        m_record.reportNextFailure();
        m_record.writeUntilStored(newId(), add);
    }
    emit changed();
}

void History::thin()
{
    m_record.write([now = m_clock.now(), base = m_record.base(), text = m_document.text()](Database &database,
                                                                                           DocumentId id) {
        QList<DocumentId> all{id};
        const StoredFiles stored(base, text);
        for (const FileSpan &file : stored.files())
            all.append(stored.idOf(database, file));
        snapshots::thin(database, all, now);
    });
}

JobPtr<QList<Snapshot>> History::list() const
{
    return m_record.run<QList<Snapshot>>(
        [base = m_record.base(), text = m_document.text()](Database &database, DocumentId id) {
            QList<Snapshot> all = snapshots::list(database, id);
            const StoredFiles stored(base, text);
            for (const FileSpan &file : stored.files()) {
                for (const Snapshot &snapshot : snapshots::list(database, stored.idOf(database, file))) {
                    if (!snapshot.isPart)
                        all.emplaceBack(snapshot).file = file.entry.path;
                }
            }
            std::ranges::stable_sort(all, std::greater(), &Snapshot::taken);
            return all;
        });
}

JobPtr<QString> History::load(qint64 snapshotId, const QString &file) const
{
    return m_record.run<QString>([=, now = m_document.text()](Database &database, DocumentId) {
        const QString version = snapshots::loadText(database, snapshotId);
        if (file.isEmpty())
            return inShapeOf(now, version);
        const FileSpans files = findFiles(now);
        const FileSpan *span = findFile(files, file);
        return span && span->hasText ? applyEdits(now, {{span->text, version}}) : now;
    });
}

void History::restore(const QString &text)
{
    if (text == m_document.text())
        return;
    take(Snapshot::Kind::BeforeRestore);
    m_document.rearrange(tr("Restore Version"), diffWords(m_document.text(), text));
    m_record.write([text](Database &database, DocumentId id) { notes::unshelve(database, id, text); });
    emit restored();
}

void History::restorePassage(Range range, const QString &words)
{
    take(Snapshot::Kind::BeforeRestore);
    m_document.change(tr("Restore Passage"),
                      shiftEdits(diffWords(range.of(m_document.text()), words), range.start));
}

} // namespace stet
