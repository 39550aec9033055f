#pragma once

#include "text/range.h"

#include <QList>

namespace stet {

/// Groups ranges that overlap, directly or through a chain of others, and returns their indexes.
/// Groups, and the indexes in each, come in the order of the text.
[[nodiscard]] QList<QList<qsizetype>> groupOverlapping(const QList<Range> &ranges);

} // namespace stet
