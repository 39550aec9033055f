#pragma once

#include "manuscript/blocks.h"

namespace stet {

/// Sets Block::keepsMarker where what Markdown takes for a list is none: dialogue that opens with hyphens,
/// and paragraphs whose numbers do not count up. `language` is the one that the text declares, if any.
void findMarkersOfProse(QList<Block> &blocks, QStringView text, const QString &language);

} // namespace stet
