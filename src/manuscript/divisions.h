#pragma once

#include <QStringList>

#include <optional>

namespace stet {

/// What a heading such as "Chapter XII" or "Part Two: The Sea" says about itself.
struct Division {
    enum class Kind {
        Part,
        Chapter,
        Number, ///< Opens with a number, and has no word to say what it counts.
    };

    Kind kind = Kind::Chapter;
    QString label; ///< Its number as printed; empty for a prologue and the like.
    QString title; ///< The words that follow, if any.
};

[[nodiscard]] std::optional<Division> readDivision(QStringView heading);

/// The value of "12", "XII", "twelfth", "twenty-one" or "十二". Nothing for "12A" or any other text.
[[nodiscard]] std::optional<int> readNumber(QStringView label);

/// A line of lists/divisions.txt, such as `part`; or `number`, for every word that spells one.
[[nodiscard]] QStringList divisionWords(const QString &kind);

} // namespace stet
