#pragma once

#include "files/markdown/prosereader.h"
#include "files/screenplayreader.h"

namespace stet::rich {

/// A draft of any syntax, as its reader is to see it.
[[nodiscard]] inline Text readDraft(const Manuscript &manuscript, Losses &losses)
{
    return manuscript.syntax() == Syntax::Fountain ? readScreenplay(manuscript, losses)
                                                   : readProse(manuscript, losses);
}

} // namespace stet::rich
