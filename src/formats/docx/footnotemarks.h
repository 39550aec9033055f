#pragma once

#include "formats/rich/structure.h"

namespace stet::docx {

/// Word allows a footnote one mark, and that in the body. So a further mark gets a copy of the note, or a
/// pointer to a long one. A mark within a note becomes a raised number, or a raised letter if the body has
/// none for it; the words of such a note follow under that letter.
[[nodiscard]] rich::Footnoted withOneMarkEach(rich::Footnoted story);

} // namespace stet::docx
