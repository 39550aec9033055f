#include "document/notes/notecommands.h"

#include "base/tr.h"
#include "text/overlaps.h"
#include "text/worddiff.h"

#include <QSet>

namespace stet {
namespace {

/// The live notes, in groups that overlap or meet.
QList<QList<Note>> neighbourhoods(const NoteTable &table)
{
    QList<const Note *> live;
    QList<Range> ranges;
    for (const TrackedNote &tracked : table.all()) {
        if (tracked.isLive()) {
            live.append(&tracked.note);
            ranges.append(tracked.note.range.widened(1));
        }
    }
    QList<QList<Note>> groups;
    for (const QList<qsizetype> &indexes : groupOverlapping(ranges)) {
        groups.emplaceBack();
        for (const qsizetype index : indexes)
            groups.last().append(*live[index]);
    }
    return groups;
}

/// Settles which of a group are accepted and which superseded, and returns the edits to make.
Edits decide(QList<Note> &group, const QSet<QString> &wanted)
{
    QList<Note> accepted;
    const auto isBeaten = [&](const Note &note) {
        return std::ranges::any_of(std::as_const(accepted),
                                   [&](const Note &winner) { return editsConflict(note, winner); });
    };
    Edits edits;
    for (Note &note : group) {
        if (wanted.contains(note.id) && !isBeaten(note)) {
            note.state = NoteState::Accepted;
            accepted.append(note);
            edits += note.editsInText();
        }
    }
    for (Note &note : group) {
        if (note.state == NoteState::Open && isBeaten(note))
            note.state = std::ranges::any_of(std::as_const(accepted),
                                             [&](const Note &winner) { return agreeOnEdit(note, winner); })
                             ? NoteState::Accepted
                             : NoteState::Superseded;
    }
    std::ranges::sort(edits, {}, &Edit::range);
    return edits;
}

QStringList withAgreeing(const NoteTable &table, QStringList ids)
{
    for (const QString &id : QStringList(ids)) {
        const TrackedNote *given = table.find(id);
        for (const TrackedNote &other : table.all()) {
            if (given && other.note.state == given->note.state && agreeOnEdit(given->note, other.note))
                ids.append(other.note.id);
        }
    }
    ids.removeDuplicates();
    return ids;
}

/// Pins a note that survives its neighbour's edits to the words as they now are.
void rebase(Note &note, const RangeMapper &mapper, QStringView newText)
{
    Edits edits = note.editsInText();
    for (Edit &edit : edits)
        edit.range = mapper.map(edit.range);
    const Range range = mapper.map(note.range);
    if (note.state == NoteState::Open && range.of(newText).trimmed().isEmpty() && edits.isEmpty())
        note.state = NoteState::Superseded; // The words that it spoke of are gone.
    if (note.state == NoteState::Open)
        note.pin(newText, range, edits, note.match);
    else
        note.range = range;
}

} // namespace

Acceptance acceptNotes(Document &document, const QStringList &noteIds)
{
    Acceptance outcome;
    QSet<QString> wanted;
    const Protection protection = document.notes().protection();
    for (const QString &id : noteIds) {
        const TrackedNote *tracked = document.notes().find(id);
        if (!tracked || tracked->note.state != NoteState::Open)
            continue;
        if (!tracked->note.standsIn(document.text()))
            ++outcome.adrift;
        else if (tracked->note.edits.isEmpty())
            ++outcome.comments;
        else if (!protection.brokenBy(document.text(), tracked->note.editsInText()).isEmpty())
            ++outcome.guarded;
        else
            wanted.insert(id);
    }

    Edits edits;
    QList<Note> affected;
    for (QList<Note> &group : neighbourhoods(document.notes())) {
        edits += decide(group, wanted);
        affected += group;
    }
    if (edits.isEmpty())
        return outcome;

    const RangeMapper mapper(edits);
    // The notes nearby are pinned again too: to accept one is not to reword the sentence of the next.
    affected.removeIf(
        [&](const Note &note) { return !mapper.touches(note.range.widened(Surroundings::reach)); });
    const QString newText = applyEdits(document.text(), edits);
    for (Note &note : affected) {
        rebase(note, mapper, newText);
        outcome.accepted += note.state == NoteState::Accepted && wanted.contains(note.id);
        outcome.superseded += note.state == NoteState::Superseded;
    }
    document.change(Tr::tr("Accept %n Note(s)", nullptr, outcome.accepted), edits, affected);
    return outcome;
}

void setNoteState(Document &document, const QStringList &noteIds, NoteState state)
{
    QList<Note> notes;
    for (const QString &id : withAgreeing(document.notes(), noteIds)) {
        if (const TrackedNote *tracked = document.notes().find(id); tracked && tracked->note.state != state) {
            notes.append(tracked->note);
            notes.last().state = state;
        }
    }
    const QString settled = state == NoteState::Dismissed ? Tr::tr("Stet") : Tr::tr("Done");
    document.change(state == NoteState::Open ? Tr::tr("Restore Note") : settled, {}, notes);
}

void setReplacement(Document &document, const QString &noteId, const QString &replacement)
{
    const TrackedNote *tracked = document.notes().find(noteId);
    if (!tracked || tracked->note.replacement().value_or(tracked->note.words) == replacement)
        return;
    Note note = tracked->note;
    note.edits = diffWords(note.words, replacement);
    note.proposal.clear();
    document.notes().markReworded(note.id);
    document.change(Tr::tr("Edit Suggestion"), {}, {note});
}

void setReason(Document &document, const QString &noteId, const QString &reason)
{
    const TrackedNote *tracked = document.notes().find(noteId);
    if (!tracked || tracked->note.reason == reason)
        return;
    Note note = tracked->note;
    const bool isFirstWording = std::exchange(note.reason, reason).isEmpty();
    if (isFirstWording) // Undo would leave a comment that says nothing.
        document.notes().put({note});
    else
        document.change(Tr::tr("Edit Comment"), {}, {note});
}

QString addOwnNote(Document &document, Range range, NoteState state)
{
    Note note{.author = theWriter, .source = Source::Person, .state = state};
    note.pin(document.text(), range);
    document.notes().put({note});
    return note.id;
}

} // namespace stet
