#pragma once

#include "document/notes/notetable.h"

namespace stet {

/// What the writer has settled about a text, held against the notes that a review brings.
class WriterDecisions final : public QObject {
public:
    /// `text` is the table's.
    WriterDecisions(const NoteTable &table, const QString &text);

    /// Whether the note edits protected words, or makes a point that was refused, was withdrawn, or has been
    /// taken up. Its range counts in the text as it is now.
    [[nodiscard]] bool ruleOut(const Note &note) const;

    /// Whether the writer has edited the note's suggestion, or replied in a thread that holds it. No review
    /// may remove or replace such a note.
    [[nodiscard]] bool isTakenUp(const QString &noteId) const;

private:
    void update(const QStringList &changedIds);

    const NoteTable &m_table;
    const QString &m_text;
    QSet<QString> m_decided; ///< So that a note is not held against thousands that are merely open.
    QSet<QString> m_argued;
};

/// Whether `note` makes the point of `earlier` again, in whatever words. `earlier` may be stale.
[[nodiscard]] bool repeatsPoint(const TrackedNote &earlier, const Note &note);

} // namespace stet
