#pragma once

#include "formats/markdown/prosereader.h"
#include "formats/screenplayreader.h"

namespace stet::rich {

/// A draft of any syntax, as its reader is to see it.
[[nodiscard]] inline Text readDraft(const Manuscript &manuscript, Losses &losses)
{
    return manuscript.syntax() == Syntax::Fountain ? readScreenplay(manuscript, losses)
                                                   : readProse(manuscript);
}

} // namespace stet::rich
