#include "document/notes/notetable.h"

#include "manuscript/relocation.h"

namespace stet {
namespace {

/// All that a key does to nearly every note.
bool shiftIfFar(TrackedNote &tracked, const Edit &edit)
{
    Range &range = tracked.note.range;
    if (tracked.isStale || range.touches(edit.range.widened(Surroundings::reach)))
        return false;
    tracked.reach = range = range.shifted(range.start > edit.range.end ? edit.growth() : 0);
    return true;
}

} // namespace

bool isKeystroke(const Edits &edits)
{
    constexpr qsizetype longest = 4;
    return edits.size() == 1 && edits.first().text.size() <= longest;
}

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
            m_notes.push_back({.arrival = m_arrivals++});
        }
        TrackedNote &tracked = m_notes[m_indexes[note.id]];
        tracked = {note, note.isPlaced() && !note.standsIn(m_text), note.range, tracked.arrival};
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

QList<Note> NoteTable::within(Range range) const
{
    QList<Note> found;
    for (const TrackedNote &tracked : m_notes) {
        if (tracked.note.isPlaced() && range.contains(tracked.note.range)
            && range.overlaps(tracked.note.range))
            found.append(tracked.note);
    }
    return found;
}

QHash<const TrackedNote *, Note> NoteTable::placesOf(const Placements &known) const
{
    QHash<const TrackedNote *, Note> places;
    for (const Note &note : known.restored)
        places.insert(find(note.id), note);
    for (const Note &note : known.carried) {
        const TrackedNote *tracked = find(note.id);
        Note &moved = *places.insert(tracked, note);
        if (tracked && !tracked->isStale && moved.range.of(m_text) == moved.words)
            moved.surroundings = Surroundings::of(m_text, moved.range);
    }
    return places;
}

Placements NoteTable::follow(const Edits &edits, const Placements &known)
{
    const QHash<const TrackedNote *, Note> places = placesOf(known);
    const RangeMapper mapper(edits);
    const bool isTyped = isKeystroke(edits);
    const bool isPlainKey = isTyped && places.isEmpty();
    NoteFinder finder(m_text, rangesAfter(edits));
    QList<Note> before;
    bool hasChanged = false;
    for (TrackedNote &tracked : m_notes) {
        Note &note = tracked.note;
        if (isPlainKey && shiftIfFar(tracked, edits.first()))
            continue;
        const auto place = places.constFind(&tracked);
        const bool isNear =
            place != places.cend() || mapper.touches(tracked.reach.widened(Surroundings::reach));
        const bool isSought = tracked.isStale && !isTyped && tracked.arrival >= known.arrivals;
        if (!note.isPlaced() || (!isNear && !isSought)) {
            note.range = mapper.map(note.range);
            tracked.reach = tracked.isStale ? mapper.map(tracked.reach) : note.range;
            continue;
        }

        const Note was = note;
        const Range mapped = mapper.map(note.range);
        if (place != places.cend()) {
            note.takePlaceOf(*place);
            tracked.reach = note.range;
        } else if (isTyped) {
            followKeystroke(tracked, edits.first());
        } else {
            note.range = mapped;
            finder.follow(note, !tracked.isStale);
            tracked.reach = note.range;
        }
        if (isNear || note.range != mapped)
            before.append(was);
        const bool isStale = !note.standsIn(m_text);
        hasChanged |=
            std::exchange(tracked.isStale, isStale) != isStale || (!isTyped && note.range != mapped);
    }
    if (hasChanged)
        emit changed();
    return {.restored = before, .arrivals = m_arrivals};
}

void NoteTable::followKeystroke(TrackedNote &tracked, const Edit &edit) const
{
    Note &note = tracked.note;
    const bool isTouched = tracked.reach.touches(edit.range);
    note.range = mapRange(note.range, edit);
    if (tracked.isStale) {
        tracked.reach = mapRange(tracked.reach, edit);
        if (isTouched)
            tracked.reach = tracked.reach.united(edit.rangeAfter());
        heal(tracked);
        return;
    }
    if (note.isWritersMark() && !note.range.isEmpty())
        note.pin(m_text, note.range);
    tracked.reach = note.range;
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
