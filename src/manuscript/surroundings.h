#pragma once

#include "text/range.h"

#include <QString>

namespace stet {

/// The text on both sides of some words. It tells them from the same words in another place, and from words
/// that a comparison of two texts has paired off by chance.
struct Surroundings {
    enum class Side { Before, After };

    /// How much is kept of each side.
    static constexpr qsizetype reach = 60;

    QString before;
    QString after;

    [[nodiscard]] static Surroundings of(QStringView text, Range range);

    /// Whether `now` is still this place: most of the sentence remains, and one side begins as it did. A
    /// very short sentence must be whole, or else be among its old neighbours.
    [[nodiscard]] bool surviveIn(const Surroundings &now) const;
    /// Whether another place that was found by the nearest words on that side is this one, moved, and not an
    /// echo of it.
    [[nodiscard]] bool recurIn(const Surroundings &now, Side side) const;
    /// Whether the same word, or the sentence's edge, is next on that side.
    [[nodiscard]] bool adjoinIn(const Surroundings &now, Side side) const;
    /// How much is the same before the first difference on each side, to choose between places.
    [[nodiscard]] qsizetype likenessTo(const Surroundings &now) const;
    /// The nearest few words of the sentence on that side, with all that lies between.
    [[nodiscard]] QString nearestWords(Side side) const;

    friend bool operator==(const Surroundings &, const Surroundings &) = default;
};

/// Whether the words are too many to stand in two places by chance, so that they need no surroundings.
[[nodiscard]] bool areDistinctive(const QString &words);

} // namespace stet
