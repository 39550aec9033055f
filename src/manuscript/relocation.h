#pragma once

#include "manuscript/note.h"

namespace stet {

/// Carries notes over to a text that was edited where Stet could not watch. Each follows the difference
/// between the two; failing that it is anchored again; failing that it is no longer placed.
[[nodiscard]] QList<Note> relocateNotes(QList<Note> notes, const QString &oldText, const QString &newText);

} // namespace stet
