#pragma once

#include "manuscript/note.h"

namespace stet {

/// Finds the words of notes after a change in bulk, which may have moved them or brought them back.
///
/// It looks only where the text is new. A sentence that stood elsewhere all along is a twin of the note's
/// own, however alike they are.
class NoteFinder {
public:
    /// `fresh` is where `text` is new. `text` must outlive the finder.
    NoteFinder(QStringView text, QList<Range> fresh);

    /// Takes a note whose range has followed the edits, and moves it if one place suits it better than any
    /// other. `stood` says whether it was on its words before them. One that is not found is left stale.
    void follow(Note &note, bool stood);

private:
    [[nodiscard]] QList<Note> placesFor(const Note &note);
    [[nodiscard]] QList<Note> placesFor(const Note &note, const QString &before, const QString &after);
    [[nodiscard]] std::optional<Note> pinnedAnew(const Note &note, Range place) const;
    [[nodiscard]] bool isFresh(Range range) const;

    QStringView m_text;
    QList<Range> m_fresh; ///< In order, and apart.
    Range m_indexed;
    std::optional<LetterIndex> m_index; ///< Made when it is first needed.
};

/// Carries notes over to a text that was edited where Stet could not watch.
[[nodiscard]] QList<Note> relocateNotes(QList<Note> notes, const QString &oldText, const QString &newText);

} // namespace stet
