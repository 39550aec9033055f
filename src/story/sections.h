#pragma once

#include "manuscript/manuscript.h"

namespace stet {

inline constexpr qsizetype longestSection = 100'000;

/// A long chapter. However large a model's context, its notes thin out over more than this.
inline constexpr qsizetype mostSectionWords = 6000;

/// As much text as one request carries.
struct Section {
    Range range;
    qsizetype words = 0;
    qint64 tokens = 0; ///< Estimated, with its paragraphs' numbers.
};

[[nodiscard]] Section measureSection(const Manuscript &manuscript, Range range);

/// Text within `budget` tokens and the two limits is one section. Longer text is cut at chapters, then at
/// paragraph ends that are chosen by their own words, so that an edit elsewhere leaves them where they are.
/// A paragraph is cut only if it is too long by itself.
[[nodiscard]] QList<Section> cutSections(const Manuscript &manuscript, Range scope, qint64 budget);

} // namespace stet
