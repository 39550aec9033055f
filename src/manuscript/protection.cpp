#include "manuscript/protection.h"

#include "text/characters.h"
#include "text/search.h"

namespace stet {

QList<Range> Protection::placesIn(QStringView text, Range range) const
{
    QList<Range> places = passages;
    for (const QString &term : terms) {
        // Nothing is found in a text that begins or ends with half of a surrogate pair.
        const Range around = snapToGraphemes(text, range.widened(2 * term.size()).clampedTo(wholeOf(text)));
        const QString pattern = term.simplified().replace(u'’', u'\'');
        for (const Edit &match : search(around.of(text).toString(), {.pattern = pattern}).value_or(Edits())) {
            if (const Range place = match.range.shifted(around.start);
                !splitsWord(text, place.start) && !splitsWord(text, place.end))
                places.append(place);
        }
    }
    places.removeIf([&](Range place) { return !place.overlaps(range) || !wholeOf(text).contains(place); });
    std::ranges::sort(places);
    return places;
}

QString Protection::brokenBy(QStringView text, const Edits &edits) const
{
    for (const Edit &edit : edits) {
        for (const Range place : placesIn(text, edit.range.widened(1))) {
            // An edit that only meets the words still changes them if it joins letters on.
            const Range around = place.united(edit.range).widened(2).clampedTo(wholeOf(text));
            const Edits local = shiftEdits({edit}, -around.start);
            const QString after = applyEdits(around.of(text), local);
            const Range moved = mapRange(place.shifted(-around.start), local);
            if (place.overlaps(edit.range) || splitsWord(after, moved.start) || splitsWord(after, moved.end))
                return place.of(text).toString();
        }
    }
    return {};
}

} // namespace stet
