#include "document/notes/notepersistence.h"

#include "document/notes/writerdecisions.h"
#include "manuscript/notemerge.h"
#include "manuscript/relocation.h"

namespace stet {
namespace {

using namespace std::chrono_literals;

/// Takes what is stored as known, and returns those of the table's own that it changes.
template<typename T, typename Find>
QList<T> mergeStored(const QList<T> &stored, QHash<QString, T> &known, Find find)
{
    QList<T> changed;
    for (const T &theirs : stored) {
        const T *mine = find(theirs.id);
        if (!known.contains(theirs.id)) {
            if (!mine)
                changed.append(theirs);
            known.insert(theirs.id, theirs);
        } else if (mine) {
            T &base = known[theirs.id];
            if (const T both = merged(base, *mine, theirs); both != *mine)
                changed.append(both);
            base = merged(base, base, theirs);
        }
    }
    return changed;
}

/// Where two copies have each made the same note: the later, unless the writer has turned to that one.
QStringList findDoubles(const NoteTable &table, const QStringList &oldestFirst)
{
    const WriterDecisions decisions(table);
    const auto isUntouched = [&](const Note &note) {
        return note.state == NoteState::Open && !decisions.isTakenUp(note.id);
    };
    QStringList doubles;
    std::map<std::tuple<Range, QString, QString, std::optional<QString>>, const Note *> seen;
    for (const QString &id : oldestFirst) {
        const TrackedNote *tracked = table.find(id);
        if (!tracked || tracked->note.source == Source::Person || !tracked->note.isPlaced()
            || tracked->isStale || tracked->note.state == NoteState::Superseded)
            continue;
        const Note &note = tracked->note;
        const auto [earlier, isFirst] =
            seen.try_emplace({note.range, note.author, note.reason, note.replacement()}, &note);
        if (!isFirst && isUntouched(note))
            doubles.append(id);
        else if (!isFirst && isUntouched(*earlier->second))
            doubles.append(std::exchange(earlier->second, &note)->id);
    }
    return doubles;
}

} // namespace

NotePersistence::NotePersistence(Document &document, BookRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_clock(clock),
      m_storedVersion(document.version()),
      m_pause(clock, 200ms, 600ms, [this] {
          m_owesFlush = m_storing != nullptr; // Writes must not pile up behind a slow one.
          if (!m_owesFlush)
              flush();
      })
{
    connect(&document.notes(), &NoteTable::contentChanged, this, &NotePersistence::noteChange);
    // Queued, since one change of the binder may be several edits.
    connect(&document, &Document::filesChanged, this, &NotePersistence::followFiles, Qt::QueuedConnection);
    connect(&document.notes(), &NoteTable::reworded, this, [this](const QString &id) {
        if (!m_record.value(properties::reworded(id)))
            m_record.setValue(properties::reworded(id), true);
    });
}

void NotePersistence::storeAll()
{
    if (m_storedVersion != m_document.version())
        store(Extent::All);
    flush();
}

void NotePersistence::flush()
{
    if (m_changed.isEmpty())
        return;
    // Storing all of them after an edit lets the older versions of the text go. Thousands take seconds,
    // during which the journal waits, so the more there are, the more seldom that is done.
    constexpr qsizetype notesForWrite = 200;
    const bool isDue = ++m_writesSinceAll * notesForWrite >= std::ssize(m_document.notes().all());
    store(isDue ? Extent::All : Extent::Changed);
}

void NotePersistence::load()
{
    read(false);
}

void NotePersistence::startWatching()
{
    if (!m_isLoaded) { // Until then, the database may not be there to watch.
        connect(this, &NotePersistence::loaded, this, &NotePersistence::startWatching);
        return;
    }
    m_watch = std::make_unique<FileWatch>(QStringList{m_record.logPath()}, m_clock);
    connect(m_watch.get(), &FileWatch::touched, this, [this] {
        if (isReading())
            m_owesReading = true;
        else
            read(true);
    });
}

void NotePersistence::read(bool onlyIfWrittenTo)
{
    m_relocating.reset();
    m_loading = m_record.run<Reading>([known = m_known, seen = onlyIfWrittenTo ? m_dataVersion : -1,
                                       base = m_record.base(),
                                       text = m_document.text()](Database &database, DocumentId id) {
        Reading reading{database.value("PRAGMA data_version").toLongLong()};
        if (reading.dataVersion != seen)
            reading.found = loadNotesOfBook(database, id, {base, text}, known);
        return reading;
    });
    m_loading->onFinished(this, [this](const Result<Reading> &reading) {
        m_loading.reset();
        if (reading && reading->found) {
            m_dataVersion = reading->dataVersion;
            relocate(*reading->found);
        } else {
            finishReading();
        }
    });
}

void NotePersistence::relocate(const NotesOfBook &found)
{
    m_trail = std::make_unique<EditTrail>(m_document);
    m_relocating =
        inBackground<QList<Note>>([found, text = m_document.text()] { return placeInBook(found, text); });
    m_relocating->onFinished(this, [this, found](const Result<QList<Note>> &placed) {
        const std::unique_ptr<EditTrail> trail = std::move(m_trail);
        m_relocating.reset();
        takeIn(found.stored, trail->map(*placed));
        takeInHomes(found.homes);
        finishReading();
    });
}

void NotePersistence::takeIn(const notes::Stored &stored, const QList<Note> &arrivals)
{
    NoteTable &table = m_document.notes();
    QSet<QString> present(stored.noteIds.cbegin(), stored.noteIds.cend());
    for (const Thread &thread : stored.threads)
        present.insert(thread.id);
    QStringList gone = m_known.notes.keys() + m_known.threads.keys();
    gone.removeIf([&](const QString &id) { return present.contains(id) || m_changed.contains(id); });
    for (const QString &id : std::as_const(gone))
        m_known.forget(id);

    const QList<Note> notes = mergeStored(stored.known + arrivals, m_known.notes, [&](const QString &id) {
        const TrackedNote *tracked = table.find(id);
        return tracked ? &tracked->note : nullptr;
    });
    QHash<QString, const Thread *> ownThreads;
    for (const Thread &thread : table.threads())
        ownThreads.insert(thread.id, &thread);
    const QList<Thread> threads =
        mergeStored(stored.threads, m_known.threads, [&](const QString &id) { return ownThreads.value(id); });
    for (const Note &note : arrivals) {
        if (m_record.value(properties::reworded(note.id)))
            table.markReworded(note.id);
    }

    const QSet<QString> unstored = m_changed;
    table.put(notes);
    table.putThreads(threads);
    table.remove(gone);
    m_changed = unstored;
    if (!arrivals.isEmpty())
        table.remove(findDoubles(table, stored.noteIds));
}

/// Notes that came with a book that was split go on to its files.
void NotePersistence::takeInHomes(const NoteHomes &homes)
{
    m_homes.insert(homes);
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (tracked.isLive() && m_homes.value(tracked.note.id).isEmpty()
            && !homeOf(m_document.files(), tracked.note.range).isEmpty())
            noteChange({tracked.note.id}, {});
    }
}

/// The notes of a file that has left the book stay stored with it, and come back when it does.
void NotePersistence::followFiles()
{
    QSet<QString> present{QString()};
    for (const FileSpan &file : m_document.files()) {
        if (file.hasText)
            present.insert(file.entry.path);
    }
    NoteTable &table = m_document.notes();
    QStringList left;
    for (const TrackedNote &tracked : table.all()) {
        const bool cameAlong = tracked.note.isPlaced() && !tracked.isStale;
        if (!cameAlong && !present.contains(m_homes.value(tracked.note.id)))
            left.append(tracked.note.id);
    }
    if (!left.isEmpty()) {
        const QSet<QString> unstored = std::exchange(m_changed, {});
        table.remove(left);
        const QSet<QString> unloaded = std::exchange(m_changed, {});
        for (const QString &id : unloaded) {
            m_known.forget(id);
            m_homes.remove(id);
        }
        m_changed = unstored - unloaded;
        m_unconfirmed -= unloaded;
    }
    storeAll();
    load();
}

void NotePersistence::finishReading()
{
    if (std::exchange(m_owesReading, false))
        read(true);
    if (!std::exchange(m_isLoaded, true))
        emit loaded();
}

void NotePersistence::noteChange(const QStringList &putIds, const QStringList &removedIds)
{
    for (const QString &id : putIds + removedIds)
        m_changed.insert(id);
    m_pause.poke();
}

/// Typing alone writes nothing until the document is closed. If it never is, load() works out from the
/// stored version of the text where the notes have gone.
void NotePersistence::store(Extent extent)
{
    const bool hasMoved = extent == Extent::All && m_storedVersion != m_document.version();
    if (extent == Extent::All) {
        m_storedVersion = m_document.version();
        m_writesSinceAll = 0;
    }
    forgetUnconfirmed();
    m_unconfirmed += std::exchange(m_changed, {});
    NoteChanges changes{
        .batch = {m_document.text()}, .removed = m_unconfirmed, .known = m_known, .oldHomes = m_homes};
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (changes.removed.remove(tracked.note.id) || hasMoved) {
            changes.batch.notes.append(tracked.note);
            changes.newHomes.insert(tracked.note.id, homeOf(m_document.files(), tracked.note.range));
        }
    }
    m_homes.insert(changes.newHomes);
    for (const Thread &thread : m_document.notes().threads()) {
        const QString home = m_homes.value(thread.noteIds.value(0));
        if (changes.removed.remove(thread.id) || home != m_homes.value(thread.id)) {
            changes.threads.append(thread);
            changes.newHomes.insert(thread.id, m_homes[thread.id] = home);
        }
    }
    if (changes.batch.notes.isEmpty() && m_unconfirmed.isEmpty())
        return;

    m_storing = m_record.run<bool>([changes, base = m_record.base()](Database &database, DocumentId id) {
        storeNotesOfBook(database, id, {base, changes.batch.text}, changes);
        return true;
    });
    for (const QString &id : std::as_const(changes.removed))
        m_known.forget(id);
    for (const Note &note : std::as_const(changes.batch.notes))
        m_known.notes.insert(note.id, note);
    for (const Thread &thread : std::as_const(changes.threads))
        m_known.threads.insert(thread.id, thread);
    m_storing->onFinished(this, [this](const Result<bool> &stored) {
        if (!stored) {
            forgetUnconfirmed();
            m_changed += m_unconfirmed; // They go again with the next change, or at closing.
        }
        m_unconfirmed.clear();
        m_storing.reset();
        if (std::exchange(m_owesFlush, false))
            flush();
    });
    if (isReading())
        load(); // Its answer would be older than this write.
}

/// What the store holds of them is in doubt, so they are next written whole.
void NotePersistence::forgetUnconfirmed()
{
    for (const QString &id : std::as_const(m_unconfirmed))
        m_known.forget(id);
}

} // namespace stet
