#include "review/filters/duplicates.h"

#include "text/contentwords.h"

namespace stet {

namespace {

/// The whole words that its edits touch; for a comment, those that it is on.
Range wordsChangedBy(const Note &note)
{
    if (note.edits.isEmpty())
        return note.mark();
    Note narrowed;
    narrowed.pin(note.words, note.edits.first().range, note.edits);
    return narrowed.range.shifted(note.range.start);
}

} // namespace

bool makeSamePoint(const Note &a, const Note &b)
{
    if (a.author != b.author || a.isPlaced() != b.isPlaced())
        return false;
    // A rule and a model may see one fault, and mend it differently.
    if (a.source != b.source && a.isPlaced() && !(a.source == Source::Model ? a : b).edits.isEmpty()
        && a.severity == Severity::Major && b.severity == Severity::Major
        && wordsChangedBy(a) == wordsChangedBy(b))
        return true;
    if (!a.edits.isEmpty() || !b.edits.isEmpty())
        return proposeSameEdit(a, b);
    if (a.isPlaced() ? !a.mark().overlaps(b.mark()) || a.extent != b.extent : a.words != b.words)
        return false;
    if (!a.rule.isEmpty() && !b.rule.isEmpty())
        return a.rule == b.rule && a.range == b.range;
    const bool isOnSameKind = !a.kind().isEmpty() && a.kind() == b.kind();
    return isOnSameKind || a.reason == b.reason
           || similarity(contentWords(a.reason), contentWords(b.reason)) >= 0.25;
}

PointIndex::PointIndex(const QList<Note> &notes)
{
    for (const Note &note : notes)
        add(note);
}

void PointIndex::add(const Note &note)
{
    m_byStart.emplace(note.isPlaced() ? note.range.start : 0, note);
    m_longest = std::max(m_longest, note.range.length());
}

void PointIndex::remove(const Note &note)
{
    const auto [first, last] = m_byStart.equal_range(note.isPlaced() ? note.range.start : 0);
    if (const auto found =
            std::find_if(first, last, [&](const auto &entry) { return entry.second.id == note.id; });
        found != last)
        m_byStart.erase(found);
}

const Note *PointIndex::find(const Note &note) const
{
    const Range range = note.isPlaced() ? note.range : Range();
    const auto last = m_byStart.upper_bound(range.end);
    const auto found = std::find_if(m_byStart.lower_bound(range.start - m_longest), last,
                                    [&](const auto &entry) { return makeSamePoint(entry.second, note); });
    return found == last ? nullptr : &found->second;
}

} // namespace stet
