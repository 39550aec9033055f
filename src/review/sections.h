#pragma once

#include "manuscript/manuscript.h"

namespace stet {

inline constexpr qsizetype longestSection = 100'000;

/// As much text as one request carries.
struct Section {
    Range range;
    qsizetype words = 0;
    qint64 tokens = 0; ///< Estimated, with its paragraphs' numbers.
};

[[nodiscard]] Section measureSection(const Manuscript &manuscript, Range range);

/// Text that fits `budget` tokens and `longestSection` characters is one section. Longer text is cut at
/// chapters, then evenly at paragraph ends, and inside a paragraph only if that is too long by itself.
[[nodiscard]] QList<Section> cutSections(const Manuscript &manuscript, Range scope, qint64 budget);

} // namespace stet
