#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"
#include "manuscript/manuscript.h"

namespace stet::rich {

/// Reads a draft in Markdown or plain text, whose paragraphs and headings are those that the editor shows.
[[nodiscard]] Text readProse(const Manuscript &manuscript, Losses &losses);

} // namespace stet::rich
