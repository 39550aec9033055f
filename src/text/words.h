#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// Counts as word processors do: each Chinese or Japanese character is a word, and so is each run
/// between spaces or dashes that has a letter or digit. Markup and private comments do not count, and a
/// formula is one word.
[[nodiscard]] qsizetype countWords(QStringView text);

/// The runs of letters and digits, with their inner apostrophes and hyphens.
[[nodiscard]] std::vector<Range> findWords(QStringView text);

/// The word that `position` lies in or next to; empty if there is none.
[[nodiscard]] Range wordAround(QStringView text, qsizetype position);

} // namespace stet
