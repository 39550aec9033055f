#include "manuscript/note.h"

#include "text/characters.h"

#include <QRandomGenerator>

namespace stet {

QString newId()
{
    return QString::number(QRandomGenerator::global()->generate64(), 16).rightJustified(16, u'0');
}

void Note::pin(QStringView text, Range place, const Edits &changes, Match level)
{
    for (const Edit &change : changes)
        place = place.united(change.range);
    while (splitsWord(text, place.start))
        place.start -= unitCount(codePointBefore(text, place.start));
    while (splitsWord(text, place.end))
        place.end += unitCount(codePointAt(text, place.end));
    match = level;
    range = place;
    words = place.of(text).toString();
    edits = shiftEdits(changes, -place.start);
    surroundings = Surroundings::of(text, place);
}

bool Note::standsIn(QStringView text) const
{
    if (!isPlaced() || !wholeOf(text).contains(range) || range.of(text) != words
        || splitsWord(text, range.start) || splitsWord(text, range.end))
        return false;
    if (!surroundings)
        return true;

    const Surroundings now = Surroundings::of(text, range);
    // What is inserted at an edge belongs between two words, of which the note holds only one.
    const auto suitsInsertion = [&](qsizetype edge, Surroundings::Side side) {
        return edits.size() != 1 || edits.first().range != Range{edge, edge}
               || surroundings->adjoinIn(now, side);
    };
    return suitsInsertion(0, Surroundings::Side::Before)
           && suitsInsertion(words.size(), Surroundings::Side::After)
           && (areDistinctive(words) || surroundings->surviveIn(now));
}

void Note::takePlaceOf(const Note &other)
{
    if (std::exchange(words, other.words) != other.words)
        edits = other.edits;
    match = other.match;
    range = other.range;
    surroundings = other.surroundings;
}

Range Note::mark() const
{
    // A whole paragraph would otherwise draw every note inside it onto one card.
    constexpr qsizetype opening = 16;
    const qsizetype cut = extent == Extent::Paragraph ? words.indexOf(u' ', opening) : -1;
    const Range trimmed = trimRange(words, {0, cut < 0 ? words.size() : cut});
    return trimmed.isEmpty() || range.length() != words.size() ? range : trimmed.shifted(range.start);
}

std::optional<QString> Note::replacement() const
{
    if (edits.isEmpty())
        return {};
    return applyEdits(words, edits);
}

bool proposeSameEdit(const Note &a, const Note &b)
{
    if (a.edits.isEmpty() || b.edits.isEmpty() || !a.range.touches(b.range)
        || a.range.length() != a.words.size() || b.range.length() != b.words.size())
        return false;
    const Range both = a.range.united(b.range);
    QString text(both.length(), u' ');
    for (const Note *note : {&a, &b})
        text.replace(note->range.start - both.start, note->words.size(), note->words);
    return applyEdits(text, shiftEdits(a.editsInText(), -both.start))
           == applyEdits(text, shiftEdits(b.editsInText(), -both.start));
}

bool editsConflict(const Note &a, const Note &b)
{
    const Edits others = b.editsInText();
    return std::ranges::any_of(a.editsInText(), [&](const Edit &one) {
        return std::ranges::any_of(others, [&](const Edit &other) {
            // An insertion depends on the words beside it, so it conflicts with an edit that it only meets.
            const bool inserts = one.range.isEmpty() || other.range.isEmpty();
            return inserts ? one.range.touches(other.range) : one.range.overlaps(other.range);
        });
    });
}

} // namespace stet
