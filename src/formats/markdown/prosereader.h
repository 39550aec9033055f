#pragma once

#include "formats/rich/richtext.h"
#include "manuscript/manuscript.h"

namespace stet::rich {

/// Reads a draft in Markdown or plain text, whose paragraphs and headings are those that the editor shows.
/// It must have been through makePrintable().
[[nodiscard]] Text readProse(const Manuscript &manuscript);

} // namespace stet::rich
