#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// The sentences of one paragraph, without the space between them. Line wraps, abbreviations, initials
/// and dialogue tags (“Why?” she asked.) do not end one.
[[nodiscard]] std::vector<Range> findSentences(QStringView paragraph);

} // namespace stet
