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
}

bool Note::standsIn(QStringView text) const
{
    return isPlaced() && wholeOf(text).contains(range) && range.of(text) == words
           && !splitsWord(text, range.start) && !splitsWord(text, range.end);
}

Range Note::mark() const
{
    const Range trimmed = trimRange(words, wholeOf(words));
    return trimmed.isEmpty() || range.length() != words.size() ? range : trimmed.shifted(range.start);
}

std::optional<QString> Note::replacement() const
{
    if (edits.isEmpty())
        return {};
    return applyEdits(words, edits);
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
