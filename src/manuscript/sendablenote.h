#pragma once

#include "manuscript/manuscript.h"
#include "manuscript/note.h"

namespace stet {

/// A copy to be quoted in a prompt: its words, its replacement and its related passages lack what the
/// manuscript withholds.
[[nodiscard]] Note sendable(Note note, const Manuscript &manuscript);

} // namespace stet
