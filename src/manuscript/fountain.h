#pragma once

#include "manuscript/blocks.h"

#include <vector>

/// Screenplays, as the Fountain 1.1 specification reads them.
namespace stet::fountain {

/// A block for each element, in order. Lines of action or of dialogue that follow each other are one block.
/// A note or boneyard is a block if it fills a line or runs over several; otherwise it lies inside one.
[[nodiscard]] QList<Block> findElements(QStringView text);

/// The notes and boneyards, with their marks. One that is never closed hides nothing.
[[nodiscard]] std::vector<Range> findHidden(QStringView text);

/// A stretch of a block that looks the same throughout.
struct Run {
    enum class Role : quint8 {
        Printed,
        Markup, ///< Stars, underscores, escapes, forcing marks and a heading's number.
        Hidden, ///< A note or a boneyard.
    };

    Range range;
    Role role = Role::Printed;
    bool isItalic = false;
    bool isBold = false;
    bool isUnderlined = false;
};

/// Covers all of a block's text, in order.
[[nodiscard]] std::vector<Run> findRuns(QStringView block, Element element);

/// The printed runs, with their line breaks, and without space at either end.
[[nodiscard]] QString printedText(QStringView block, Element element);

/// The `12A` of a heading that ends in `#12A#`, or nothing.
[[nodiscard]] QString sceneNumber(QStringView heading);

/// A cue's name, without `@`, `^` or extensions such as (V.O.).
[[nodiscard]] QString speakerOf(QStringView cue);

/// The fields of a title page. Keys are in lower case; values keep their emphasis and line breaks.
[[nodiscard]] QHash<QString, QString> readTitlePage(QStringView block);

} // namespace stet::fountain
