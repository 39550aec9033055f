#include "workspace/notebook.h"

#include <QSet>

namespace stet {

const TrackedNote *NoteBook::find(const QString &id) const
{
    const auto index = m_indexes.constFind(id);
    return index == m_indexes.cend() ? nullptr : &m_notes[*index];
}

void NoteBook::put(const QList<Note> &notes)
{
    if (notes.isEmpty())
        return;
    QStringList ids;
    for (const Note &note : notes) {
        if (!m_indexes.contains(note.id)) {
            m_indexes.insert(note.id, m_notes.size());
            m_notes.emplace_back();
        }
        m_notes[m_indexes[note.id]] = {note, note.isPlaced() && !note.standsIn(m_text)};
        ids.append(note.id);
    }
    emit contentChanged(ids, {});
    emit changed();
}

void NoteBook::putThreads(const QList<Thread> &threads)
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

void NoteBook::remove(const QStringList &noteIds)
{
    const QSet<QString> unwanted(noteIds.begin(), noteIds.end());
    if (std::erase_if(m_notes, [&](const TrackedNote &each) { return unwanted.contains(each.note.id); }) == 0)
        return;
    m_indexes.clear();
    for (size_t i = 0; i < m_notes.size(); ++i)
        m_indexes.insert(m_notes[i].note.id, i);

    QStringList removed = noteIds;
    m_threads.removeIf([&](const Thread &thread) {
        const bool isEmpty = std::ranges::none_of(
            thread.noteIds, [this](const QString &id) { return m_indexes.contains(id); });
        if (isEmpty)
            removed.append(thread.id);
        return isEmpty;
    });
    emit contentChanged({}, removed);
    emit changed();
}

QList<Placement> NoteBook::follow(const Edits &edits, const QList<Placement> &known)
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
        const bool isTouched = note.isPlaced() && (place != places.cend() || mapper.touches(note.range));
        const Range was = std::exchange(note.range, place != places.cend() ? *place : mapper.map(note.range));
        if (!isTouched)
            continue;
        before.append({note.id, was});
        if (tracked.isStale && place == places.cend())
            heal(note, edits);
        const bool isStale = !note.standsIn(m_text);
        hasChanged |= std::exchange(tracked.isStale, isStale) != isStale;
    }
    if (hasChanged)
        emit changed();
    return before;
}

/// Typing at a range's edge stays outside it. If that puts back what the writer had deleted, take it in.
void NoteBook::heal(Note &note, const Edits &edits) const
{
    if (edits.size() != 1 || edits.first().text.isEmpty() || note.standsIn(m_text))
        return;
    const Range typed = edits.first().rangeAfter();
    const Range mapped = note.range;
    // A note that was deleted whole moves along in front of the letters, as they are typed again.
    for (const qsizetype start : {mapped.start, mapped.end - note.words.size()}) {
        note.range = wholeOf(note.words).shifted(start);
        if (note.range.contains(typed) && note.standsIn(m_text))
            return;
    }
    note.range = mapped;
}

} // namespace stet
