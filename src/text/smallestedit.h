#pragma once

#include "text/anchor.h"
#include "text/edit.h"

namespace stet {

/// Carries the change from `quote` to `replacement` over to the words at `anchor`, and no more than
/// that: whatever else the quote got wrong, the writer's quotation marks, markup and wraps stay.
///
/// A deletion may reach just past the anchor, to close up a space or restore a capital. The result is
/// empty if nothing would change, or if words that the quote elided would be lost.
[[nodiscard]] Edits smallestEdit(QStringView text, const Anchor &anchor, QStringView quote,
                                 QStringView replacement);

} // namespace stet
