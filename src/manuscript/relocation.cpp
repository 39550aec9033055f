#include "manuscript/relocation.h"

#include "text/smallestedit.h"
#include "text/worddiff.h"

namespace stet {
namespace {

constexpr qsizetype contextLength = 60;

Quote quoteAt(QStringView text, Range range)
{
    const Range around = range.widened(contextLength).clampedTo(wholeOf(text));
    return {.text = range.of(text).toString(),
            .before = Range{around.start, range.start}.of(text).toString(),
            .after = Range{range.end, around.end}.of(text).toString()};
}

/// A few words prove nothing by themselves: if the typo was mended elsewhere, another like it may remain.
bool isSamePlace(const Quote &was, const Quote &is)
{
    constexpr qsizetype distinctive = 30;
    constexpr qsizetype neighbours = 12;
    const auto letters = [](const QString &text) { return FoldedText(text).letters().toString(); };
    const auto agree = [](const QString &a, const QString &b) { return !a.isEmpty() && a == b; };
    return letters(was.text).size() >= distinctive
           || agree(letters(was.before).right(neighbours), letters(is.before).right(neighbours))
           || agree(letters(was.after).left(neighbours), letters(is.after).left(neighbours));
}

bool anchorAgain(Note &note, const Quote &quote, const Anchorer &anchorer, QStringView text)
{
    const Anchor anchor = anchorer.locate(quote);
    if (anchor.match > Match::Normalized || !isSamePlace(quote, quoteAt(text, anchor.range)))
        return false;
    Note moved = note;
    const qsizetype start = anchor.range.start - note.words.indexOf(note.words.trimmed());
    moved.range = wholeOf(note.words).shifted(start);
    if (!moved.standsIn(text)) { // The same words, wrapped or punctuated anew.
        const auto replacement = note.replacement();
        moved.pin(text, anchor.range,
                  replacement ? smallestEdit(text, anchor, note.words, *replacement) : Edits(),
                  Match::Normalized);
        if (replacement && moved.edits.isEmpty())
            return false;
    }
    note = moved;
    return true;
}

} // namespace

QList<Note> relocateNotes(QList<Note> notes, const QString &oldText, const QString &newText)
{
    if (oldText == newText)
        return notes;
    const RangeMapper mapper(diffWords(oldText, newText));
    std::optional<Anchorer> anchorer;
    for (Note &note : notes) {
        const bool awaitsWriter = note.state == NoteState::Open || note.state == NoteState::Dismissed
                                  || note.state == NoteState::Protected;
        const bool stood = awaitsWriter && note.standsIn(oldText);
        const Range was = std::exchange(note.range, mapper.map(note.range));
        if (!stood || note.standsIn(newText))
            continue;
        if (!anchorer)
            anchorer.emplace(newText);
        if (!anchorAgain(note, quoteAt(oldText, was), *anchorer, newText))
            note.match = Match::None;
    }
    return notes;
}

} // namespace stet
