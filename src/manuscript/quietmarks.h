#pragma once

#include "text/range.h"

#include <QList>

namespace stet {

/// Markup that the look of its words can stand for: stars, a heading's hashes, a link's address, a backslash.
/// Bullets, footnotes, comments and pictures are not, since nothing else would show that they are there.
struct QuietMark {
    Range range;
    Range span; ///< With its words and its partner.
};

/// In order. The scan is tolerant, as a quote may begin or end inside an emphasis.
[[nodiscard]] QList<QuietMark> findQuietMarks(QStringView paragraph);

[[nodiscard]] QString withoutQuietMarks(QStringView text);

} // namespace stet
