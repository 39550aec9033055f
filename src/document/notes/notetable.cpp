#include "document/notes/notetable.h"

namespace stet {

const TrackedNote *NoteTable::find(const QString &id) const
{
    const auto index = m_indexes.constFind(id);
    return index == m_indexes.cend() ? nullptr : &m_notes[*index];
}

void NoteTable::put(const QList<Note> &notes)
{
    if (notes.isEmpty())
        return;
    QStringList ids;
    for (const Note &note : notes) {
        if (!m_indexes.contains(note.id)) {
            m_indexes.insert(note.id, m_notes.size());
            m_notes.emplace_back();
        }
        m_notes[m_indexes[note.id]] = {note, note.isPlaced() && !note.standsIn(m_text), note.range};
        ids.append(note.id);
    }
    emit contentChanged(ids, {});
    emit changed();
}

void NoteTable::putThreads(const QList<Thread> &threads)
{
    if (threads.isEmpty())
        return;
    QStringList ids;
    for (const Thread &thread : threads)
        ids.append(thread.id);
    const QSet<QString> replaced(ids.cbegin(), ids.cend());
    m_threads.removeIf([&](const Thread &thread) { return replaced.contains(thread.id); });
    m_threads += threads;
    emit contentChanged(ids, {});
    emit changed();
}

void NoteTable::remove(const QStringList &ids)
{
    if (ids.isEmpty())
        return;
    const QSet<QString> unwanted(ids.begin(), ids.end());
    std::erase_if(m_notes, [&](const TrackedNote &each) { return unwanted.contains(each.note.id); });
    m_indexes.clear();
    for (size_t i = 0; i < m_notes.size(); ++i)
        m_indexes.insert(m_notes[i].note.id, i);

    QStringList removed = ids;
    m_threads.removeIf([&](const Thread &thread) {
        const bool isEmpty = std::ranges::none_of(
            thread.noteIds, [this](const QString &id) { return m_indexes.contains(id); });
        if (isEmpty)
            removed.append(thread.id);
        return isEmpty || unwanted.contains(thread.id);
    });
    emit contentChanged({}, removed);
    emit changed();
}

void NoteTable::markReworded(const QString &id)
{
    m_rewordedIds.insert(id);
    emit reworded(id);
}

Protection NoteTable::protection() const
{
    Protection now{.terms = m_protectedTerms};
    for (const TrackedNote &tracked : m_notes) {
        if (tracked.note.state == NoteState::Protected && tracked.note.isPlaced() && !tracked.isStale)
            now.passages.append(tracked.note.range);
    }
    return now;
}

void NoteTable::setProtectedTerms(const QStringList &terms)
{
    if (std::exchange(m_protectedTerms, terms) != terms)
        emit changed();
}

QList<Placement> NoteTable::follow(const Edits &edits, const QList<Placement> &known)
{
    QHash<const TrackedNote *, Range> places;
    for (const Placement &placement : known)
        places.insert(find(placement.noteId), placement.range);

    const RangeMapper mapper(edits);
    QList<Placement> before;
    bool hasChanged = false;
    for (TrackedNote &tracked : m_notes) {
        Note &note = tracked.note;
        const auto place = places.constFind(&tracked);
        const bool isTouched = note.isPlaced() && (place != places.cend() || mapper.touches(tracked.reach));
        const Range was = std::exchange(note.range, place != places.cend() ? *place : mapper.map(note.range));
        tracked.reach = tracked.isStale && place == places.cend() ? mapper.map(tracked.reach) : note.range;
        if (!isTouched)
            continue;

        before.append({note.id, was});
        if (tracked.isStale && place == places.cend() && edits.size() == 1) {
            tracked.reach = tracked.reach.united(edits.first().rangeAfter());
            heal(tracked);
        }
        // What the writer has marked stays marked while they work on it.
        if (note.author == theWriter && note.edits.isEmpty() && !note.range.isEmpty())
            note.pin(m_text, note.range);
        const bool isStale = !note.standsIn(m_text);
        hasChanged |= std::exchange(tracked.isStale, isStale) != isStale;
    }
    if (hasChanged)
        emit changed();
    return before;
}

/// Typing at a range's edge stays outside it. If that puts back what the writer had deleted, take it in.
void NoteTable::heal(TrackedNote &tracked) const
{
    Note retyped = tracked.note;
    for (const qsizetype start : {tracked.reach.start, tracked.reach.end - retyped.words.size()}) {
        retyped.range = wholeOf(retyped.words).shifted(start);
        if (tracked.reach.contains(retyped.range) && retyped.standsIn(m_text)) {
            tracked.note.range = tracked.reach = retyped.range;
            return;
        }
    }
}

} // namespace stet
