#include "manuscript/relocation.h"

#include "text/characters.h"
#include "text/contentwords.h"
#include "text/smallestedit.h"
#include "text/worddiff.h"

#include <algorithm>

namespace stet {

namespace {

using Side = Surroundings::Side;

/// Whether what now lies under a mark is its passage reworked, and not another in its place.
bool isReworked(const Note &mark, QStringView text)
{
    if (mark.range.isEmpty() || !wholeOf(text).contains(mark.range))
        return false;
    // A few words are known by the rest of their sentence, if it has any.
    const auto restOf = [](const Surroundings &each) {
        return each.nearestWords(Side::Before) + each.nearestWords(Side::After);
    };
    if (const QString rest = restOf(mark.surroundings.value_or(Surroundings()));
        !areDistinctive(mark.words) && !rest.isEmpty())
        return mark.range.length() <= Surroundings::reach
               && restOf(Surroundings::of(text, mark.range)) == rest;
    const QSet<QString> was = contentWords(mark.words);
    const QSet<QString> is = contentWords(mark.range.of(text).toString());
    const qsizetype shared = (was & is).size();
    // Any long passage has a few of a short one's words.
    return shared > 1 && shared * 2 >= std::min(was.size(), is.size()) && shared * 5 >= is.size();
}

} // namespace

NoteFinder::NoteFinder(QStringView text, QList<Range> fresh) : m_text(text)
{
    std::ranges::sort(fresh);
    for (const Range range : std::as_const(fresh)) {
        if (!m_fresh.isEmpty() && m_fresh.last().touches(range))
            m_fresh.last() = m_fresh.last().united(range);
        else
            m_fresh.append(range);
    }
}

void NoteFinder::follow(Note &note, bool stood)
{
    const bool hasLostItsWords = note.state == NoteState::Accepted || note.state == NoteState::Superseded;
    if (!note.isPlaced() || !note.surroundings || hasLostItsWords)
        return;
    const Surroundings old = *note.surroundings;
    const bool stands = note.standsIn(m_text);
    if (stands
        && (!isFresh(note.range.widened(Surroundings::reach)) || old == Surroundings::of(m_text, note.range)))
        return;

    const auto likeness = [&](const Note &each) {
        return old.likenessTo(Surroundings::of(m_text, each.range));
    };
    qsizetype highest = stands ? likeness(note) : -1;
    std::optional<Note> best;
    for (const Note &place : placesFor(note)) {
        if (const qsizetype score = likeness(place); score > highest) {
            highest = score;
            best = place;
        } else if (score == highest && best && best->range != place.range) {
            best.reset(); // Of two places that are as good, neither is its own.
        }
    }
    if (best)
        note = *best;
    else if (!stands && stood && note.isWritersMark() && isReworked(note, m_text))
        note.pin(m_text, note.range);
}

/// A few words are looked for with their neighbours, on one side at a time in case the other has changed.
QList<Note> NoteFinder::placesFor(const Note &note)
{
    const Surroundings old = note.surroundings.value_or(Surroundings());
    const QString before = old.nearestWords(Side::Before);
    const QString after = old.nearestWords(Side::After);
    if (areDistinctive(note.words) || (before.isEmpty() && after.isEmpty()))
        return placesFor(note, {}, {});
    const auto beside = [&](Side side, const QString &words) {
        if (words.isEmpty())
            return QList<Note>();
        QList<Note> places = side == Side::Before ? placesFor(note, words, {}) : placesFor(note, {}, words);
        places.removeIf(
            [&](const Note &place) { return !old.recurIn(Surroundings::of(m_text, place.range), side); });
        return places;
    };
    return beside(Side::Before, before) + beside(Side::After, after);
}

QList<Note> NoteFinder::placesFor(const Note &note, const QString &before, const QString &after)
{
    const FoldedText phrase(before + note.words + after);
    if (m_fresh.isEmpty() || phrase.size() == 0)
        return {};
    if (!m_index) {
        constexpr qsizetype longPassage = 4000; // A new joint may complete one that lies mostly outside.
        m_indexed = m_fresh.first().united(m_fresh.last()).widened(longPassage).clampedTo(wholeOf(m_text));
        m_index.emplace(m_indexed.of(m_text).toString());
    }
    const auto inText = [&](Range letters) {
        return m_index->text().toSource(letters).shifted(m_indexed.start);
    };
    const Range own = wholeOf(note.words).shifted(before.size());
    const Range ownLetters = phrase.fromSource(own);
    const Range lettered = phrase.toSource({0, phrase.size()});

    QList<Note> places;
    for (const Range hit : m_index->findWords(phrase.letters())) {
        const Range found = inText(hit);
        const Range words = ownLetters.isEmpty() ? found : inText(ownLetters.shifted(hit.start));
        // Among many edits, a comparison may have paired off the words and left only their neighbours new.
        // One edit must have brought a few words whole: they may complete any number of others.
        const Range only = m_fresh.first();
        const bool isNew = m_fresh.size() > 1           ? isFresh(found)
                           : areDistinctive(note.words) ? only.overlaps(words)
                                                        : only.contains(words);
        if (!isNew)
            continue;
        Note moved = note;
        const auto standsBy = [&](qsizetype shift) {
            moved.range = own.shifted(shift);
            return moved.standsIn(m_text);
        };
        if (standsBy(found.start - lettered.start) || standsBy(found.end - lettered.end))
            places.append(moved);
        else if (const auto anew = ownLetters.isEmpty() ? std::nullopt : pinnedAnew(note, words))
            places.append(*anew);
    }
    return places;
}

/// On the same words, wrapped or punctuated anew.
std::optional<Note> NoteFinder::pinnedAnew(const Note &note, Range place) const
{
    const FoldedText words(note.words);
    const Range lettered = words.toSource({0, words.size()});
    // Marks at the edges, such as a full stop, are taken in as far as they are still there.
    const auto isSame = [&](qsizetype inWords, qsizetype inText) {
        return wholeOf(note.words).contains(inWords) && wholeOf(m_text).contains(inText)
               && foldPunctuation(note.words[inWords].unicode()) == foldPunctuation(m_text[inText].unicode());
    };
    for (qsizetype i = lettered.start - 1; isSame(i, place.start - 1); --i)
        --place.start;
    for (qsizetype i = lettered.end; isSame(i, place.end); ++i)
        ++place.end;

    const auto replacement = note.replacement();
    if (replacement && replacement->trimmed() == place.of(m_text).trimmed())
        return {}; // The writer has made the change.
    const Edits edits =
        replacement ? smallestEdit(m_text, {Match::Normalized, place}, note.words, *replacement) : Edits();
    Note anew = note;
    anew.pin(m_text, place, edits, std::max(note.match, Match::Normalized));
    anew.surroundings = note.surroundings;
    const bool isPartOfAWord = FoldedText(anew.words).letters() != words.letters();
    if ((replacement && edits.isEmpty()) || isPartOfAWord || !anew.standsIn(m_text))
        return {};
    return anew;
}

bool NoteFinder::isFresh(Range range) const
{
    const auto next =
        std::ranges::partition_point(m_fresh, [=](Range each) { return each.end < range.start; });
    return next != m_fresh.end() && next->touches(range);
}

QList<Note> relocateNotes(QList<Note> notes, const QString &oldText, const QString &newText)
{
    const Edits edits = oldText == newText ? Edits() : diffWords(oldText, newText);
    const RangeMapper mapper(edits);
    NoteFinder finder(newText, rangesAfter(edits));
    for (Note &note : notes) {
        const bool stood = note.standsIn(oldText);
        if (stood && !note.surroundings)
            note.surroundings = Surroundings::of(oldText, note.range);
        note.range = mapper.map(note.range);
        finder.follow(note, stood);
    }
    return notes;
}

} // namespace stet
