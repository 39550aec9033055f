#pragma once

#include "text/anchor.h"
#include "text/tokens.h"

namespace stet {

/// `text` with the changes of words, punctuation and spacing that lead from `quote` to `replacement`.
/// It has the text's own marks, and none of the replacement's.
[[nodiscard]] QString mergeWording(const Tokens &text, const Anchor &anchor, const Tokens &quote,
                                   const Tokens &replacement);

} // namespace stet
