#pragma once

#include "text/letterindex.h"

namespace stet {

/// A run of whole words that resembles a quote.
struct NearMatch {
    Range letters;
    int distance = 0;    ///< Letters added, dropped or changed.
    bool isClose = true; ///< Near enough to be the quote's place, and not only to rival another.
};

/// The places that resemble `quote`, nearest first. The index suggests where to look; `likelyPlaces`
/// (ranges of letters) are searched as well, which finds quotes too short to share a gram with theirs.
[[nodiscard]] std::vector<NearMatch> findNearMatches(const LetterIndex &index, const FoldedText &quote,
                                                     std::vector<Range> likelyPlaces);

/// Whether some part of `letters` is `piece` but for a third of its letters at most.
[[nodiscard]] bool roughlyContains(QStringView letters, QStringView piece);

} // namespace stet
