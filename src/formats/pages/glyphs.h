#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"

namespace stet::pages {

/// Adds a loss for each character of the text that its pages would not show.
void vetGlyphs(const rich::Text &text, Losses &losses);

} // namespace stet::pages
