#pragma once

#include <QString>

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
    QString label;         ///< Its number as printed; empty for a prologue and the like.
    bool hasTitle = false; ///< More words follow.
};

[[nodiscard]] std::optional<Division> readDivision(QStringView heading);

} // namespace stet
