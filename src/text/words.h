#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// Counts as word processors do: each Chinese or Japanese character is a word, and so is each run
/// between spaces or dashes that has a letter or digit. Link addresses and footnote marks do not count.
[[nodiscard]] qsizetype countWords(QStringView text);

/// The runs of letters and digits, with their inner apostrophes and hyphens.
[[nodiscard]] std::vector<Range> findWords(QStringView text);

} // namespace stet
