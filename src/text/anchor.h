#pragma once

#include "base/names.h"
#include "text/letterindex.h"

#include <optional>

namespace stet {

/// How a quote was placed, from the surest level to the least, or why it was not.
enum class Match { Exact, Normalized, Elided, Fuzzy, Ambiguous, None };
inline constexpr auto matchNames =
    enumNames<Match>("exact", "normalized", "elided", "fuzzy", "ambiguous", "none");

[[nodiscard]] constexpr bool isPlaced(Match match)
{
    return match < Match::Ambiguous;
}

/// A passage as someone gave it, with whatever they said about its place.
struct Quote {
    QString text;
    QString before;            ///< A few of the words that precede it.
    QString after;             ///< A few of the words that follow it.
    std::optional<Range> hint; ///< Where it is said to be. Decides only between places that fit.
};

struct Anchor {
    Match match = Match::None;
    Range range;
    std::vector<Range> elided; ///< The parts of `range` that the quote passed over with an ellipsis.
};

/// Finds the words that a quote means, or abstains: a wrong range would corrupt the text.
/// Construction indexes the text, so keep one for all the quotes from a snapshot.
class Anchorer {
public:
    explicit Anchorer(QString text);

    [[nodiscard]] Anchor locate(const Quote &quote) const;

private:
    LetterIndex m_index;
};

} // namespace stet
