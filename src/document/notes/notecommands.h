#pragma once

#include "document/document.h"

namespace stet {

/// What became of the notes given to acceptNotes(), and of their neighbours.
struct Acceptance {
    int accepted = 0;
    int superseded = 0; ///< Their edits conflict with an accepted one.
    int comments = 0;   ///< Skipped: they propose no edit.
    int adrift = 0;     ///< Skipped: not located, or their words have changed.
    int guarded = 0;    ///< Skipped: they would change protected words.
};

/// Makes the edits of the notes whose words are still their own, as one undo step. Of two that conflict,
/// the earlier in the text wins. Notes that overlap without conflict stay open, on the new words.
Acceptance acceptNotes(Document &document, const QStringList &noteIds);

/// Dismisses, marks as done or reopens, as one undo step. Notes that agree with these on an edit go along.
void setNoteState(Document &document, const QStringList &noteIds, NoteState state);

/// Makes the note propose exactly this in place of its words, or gives it a new reason. Each is one undo
/// step.
void setReplacement(Document &document, const QString &noteId, const QString &replacement);
void setReason(Document &document, const QString &noteId, const QString &reason);

/// Adds a note of the writer's own, without a reason yet, and returns its id. In NoteState::Protected it
/// protects the passage.
QString addOwnNote(Document &document, Range range, NoteState state = NoteState::Open);

} // namespace stet
