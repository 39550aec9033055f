#pragma once

#include "document/notes/notetable.h"

namespace stet {

/// What the writer had settled about a text at one moment, to hold against the notes that a review brings.
class WriterDecisions {
public:
    WriterDecisions() = default;
    explicit WriterDecisions(const NoteTable &table);

    /// Whether the note edits protected words, or makes a point that was refused, was withdrawn, or has been
    /// taken up. `text` is the table's at that moment.
    [[nodiscard]] bool ruleOut(const Note &note, const QString &text) const;

    /// Whether the writer has edited the note's suggestion, or replied in a thread that holds it. No review
    /// may remove or replace such a note.
    [[nodiscard]] bool isTakenUp(const QString &noteId) const { return m_takenUp.contains(noteId); }

private:
    QList<TrackedNote> m_decided; ///< So that a note is not held against thousands that are merely open.
    QSet<QString> m_takenUp;
    Protection m_protection;
};

/// Whether `note` makes the point of `earlier` again, in whatever words. `earlier` may be stale.
[[nodiscard]] bool repeatsPoint(const TrackedNote &earlier, const Note &note);

} // namespace stet
