#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"
#include "manuscript/manuscript.h"

namespace stet::rich {

/// Reads what a draft in Fountain prints, which leaves out its sections, synopses, notes and boneyards.
[[nodiscard]] Text readScreenplay(const Manuscript &manuscript, Losses &losses);

} // namespace stet::rich
