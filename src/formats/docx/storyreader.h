#pragma once

#include "formats/docx/readstate.h"

namespace stet::docx {

/// Reads the element that has just begun as a story: the body, a footnote, a comment or a header.
///
/// The runs have no positions yet. An image's target is the name of its part, and that of a footnote's mark
/// is `footnote` or `endnote` with the note's id.
[[nodiscard]] rich::Paragraphs readStory(XmlReader &xml, const Relationships &relationships,
                                         ReadState &state);

} // namespace stet::docx
