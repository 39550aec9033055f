#include "text/overlaps.h"

#include <numeric>

namespace stet {

QList<QList<qsizetype>> groupOverlapping(const QList<Range> &ranges)
{
    QList<qsizetype> order(ranges.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](qsizetype a, qsizetype b) { return ranges[a] < ranges[b]; });

    QList<QList<qsizetype>> groups;
    Range covered;
    for (const qsizetype index : std::as_const(order)) {
        if (groups.isEmpty() || !covered.overlaps(ranges[index])) {
            groups.emplaceBack();
            covered = ranges[index];
        }
        groups.last().append(index);
        covered = covered.united(ranges[index]);
    }
    return groups;
}

} // namespace stet
