#pragma once

#include "text/anchor.h"
#include "text/edit.h"

namespace stet {

/// Carries the change from `quote` to `replacement` over to the words at `anchor`, and no more than
/// that. The markup, symbols and line breaks that the replacement adds arrive. The writer's own, and
/// their typography, stay where the quote got them wrong or the replacement merely leaves them out.
///
/// A deletion may reach just past the anchor, to close up a space or restore a capital. The result is
/// empty if nothing would change, if words that the quote elided would be lost, or if what was left
/// out cannot be told from what was taken out.
[[nodiscard]] Edits smallestEdit(QStringView text, const Anchor &anchor, QStringView quote,
                                 QStringView replacement);

} // namespace stet
