#include "document/notes/notepersistence.h"

#include "manuscript/relocation.h"

namespace stet {
namespace {

using namespace std::chrono_literals;

} // namespace

NotePersistence::NotePersistence(Document &document, BookRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_storedVersion(document.version()),
      m_pause(clock, 200ms, 600ms, [this] { flush(); })
{
    connect(&document.notes(), &NoteTable::contentChanged, this, &NotePersistence::noteChange);
    connect(&document.notes(), &NoteTable::reworded, this, [this](const QString &id) {
        if (!m_record.value(properties::reworded(id)))
            m_record.setValue(properties::reworded(id), true);
    });
}

void NotePersistence::storeAll()
{
    if (m_storedVersion != m_document.version())
        store();
    flush();
}

void NotePersistence::flush()
{
    if (!m_changed.isEmpty())
        store();
}

void NotePersistence::load()
{
    m_loading = m_record.run<Stored>([](Database &database, DocumentId id) {
        return Stored{notes::load(database, id), notes::loadThreads(database, id)};
    });
    m_loading->onFinished(this, [this](const Result<Stored> &result) {
        const Stored stored = result.value_or(Stored());
        m_loading.reset();
        relocate(stored.batches, [this, threads = stored.threads](QList<Note> found) {
            found.removeIf([this](const Note &note) { return m_document.notes().find(note.id) != nullptr; });
            for (const Note &note : std::as_const(found)) {
                if (m_record.value(properties::reworded(note.id)))
                    m_document.notes().markReworded(note.id);
            }
            const QSet<QString> unstored = m_changed;
            m_document.notes().put(found);
            m_document.notes().putThreads(threads);
            m_changed = unstored;
            m_isLoaded = true;
            emit loaded();
        });
    });
}

notes::Batch NotePersistence::capture() const
{
    notes::Batch batch{.text = m_document.text()};
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (tracked.isLive())
            batch.notes.append(tracked.note);
    }
    return batch;
}

void NotePersistence::anchorAgain(notes::Batch captured)
{
    const auto hasRecovered = [this](const Note &note) {
        const TrackedNote *tracked = m_document.notes().find(note.id);
        return !tracked || !tracked->isStale || tracked->note.state != NoteState::Open;
    };
    captured.notes.removeIf(hasRecovered);
    if (captured.notes.isEmpty() || !m_isLoaded)
        return;
    relocate({captured}, [this, hasRecovered](QList<Note> found) {
        // One that is not found stays stale and not unplaced, so that undo can still revive it.
        found.removeIf([&](const Note &note) { return !note.isPlaced() || hasRecovered(note); });
        m_document.notes().put(found);
    });
}

void NotePersistence::relocate(QList<notes::Batch> batches, std::function<void(QList<Note>)> receive)
{
    m_trail = std::make_unique<EditTrail>(m_document);
    m_relocating = inBackground<QList<Note>>([batches = std::move(batches), text = m_document.text()] {
        QList<Note> found;
        for (const notes::Batch &batch : batches)
            found += relocateNotes(batch.notes, batch.text, text);
        return found;
    });
    m_relocating->onFinished(this, [this, receive = std::move(receive)](const Result<QList<Note>> &found) {
        const std::unique_ptr<EditTrail> trail = std::move(m_trail);
        m_relocating.reset();
        receive(trail->map(*found));
    });
}

void NotePersistence::noteChange(const QStringList &putIds, const QStringList &removedIds)
{
    for (const QString &id : putIds + removedIds)
        m_changed.insert(id);
    m_pause.poke();
}

/// Typing alone writes nothing until the document is closed. If it never is, load() works out from the
/// stored version of the text where the notes have gone.
void NotePersistence::store()
{
    // Storing all of them after an edit lets the older version of the text go.
    const bool hasMoved = std::exchange(m_storedVersion, m_document.version()) != m_document.version();
    m_unconfirmed += std::exchange(m_changed, {});
    QSet<QString> removed = m_unconfirmed; // Less those that are still in the table.
    notes::Batch batch{.text = m_document.text()};
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (removed.remove(tracked.note.id) || hasMoved)
            batch.notes.append(tracked.note);
    }
    QList<Thread> threads;
    for (const Thread &thread : m_document.notes().threads()) {
        if (removed.remove(thread.id))
            threads.append(thread);
    }
    if (batch.notes.isEmpty() && m_unconfirmed.isEmpty())
        return;
    m_storing = m_record.run<bool>([batch, threads, removed](Database &database, DocumentId id) {
        notes::remove(database, id, removed.values());
        notes::put(database, id, batch);
        notes::putThreads(database, id, threads);
        return true;
    });
    m_storing->onFinished(this, [this](const Result<bool> &stored) {
        if (!stored)
            m_changed += m_unconfirmed; // They go again with the next change, or at closing.
        m_unconfirmed.clear();
    });
}

} // namespace stet
