#pragma once

#include "formats/notes/annotations.h"
#include "manuscript/manuscript.h"

namespace stet {

/// What an editor's copy adds to a draft.
struct ReturnedNotes {
    QList<Note> notes;     ///< Those that the draft does not have. One whose words are gone is not placed.
    QList<Thread> threads; ///< New ones, and the draft's own where they have gained replies.
    int replies = 0;       ///< How many are new.
    int known = 0;         ///< How many notes the draft has already, whatever the writer did with them.

    /// Whether the copy has other words than the draft, apart from its tracked changes.
    bool differs = false;

    struct Counts {
        int suggestions = 0;
        int comments = 0;
        int resolved = 0;
    };

    [[nodiscard]] Counts count() const;
    [[nodiscard]] Annotations addedTo(Annotations own) const;
};

/// Anchors the notes of a copy in a draft that may have been worked on since. Doing so twice adds nothing.
[[nodiscard]] ReturnedNotes mergeReturnedNotes(const QString &copy, const Annotations &theirs,
                                               const Manuscript &draft, const Annotations &own);

} // namespace stet
