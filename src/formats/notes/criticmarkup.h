#pragma once

#include "manuscript/blocks.h"
#include "manuscript/note.h"

namespace stet {

[[nodiscard]] bool hasCriticMarkup(QStringView text, Syntax syntax);

/// The changes and comments that an editor typed into a text, as notes beside it.
struct CriticNotes {
    Edits edits;       ///< They leave the text as it was before the editor's changes.
    QList<Note> notes; ///< Their ranges count in that text.
};

/// A comment that follows a change or a highlight is the reason for it.
[[nodiscard]] CriticNotes readCriticMarkup(QStringView text);

} // namespace stet
