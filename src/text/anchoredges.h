#pragma once

#include "text/foldedtext.h"

namespace stet {

/// Widens `words`, which runs from a letter to a letter, over the punctuation that both the quote and
/// the text have around it, and over markup whose other half it already holds. What the model added of
/// its own, such as enclosing quotation marks or a final stop, finds no counterpart and is left out.
[[nodiscard]] Range extendOverEdges(QStringView text, Range words, const FoldedText &quote);

} // namespace stet
