#pragma once

#include "workspace/activity/activitytotals.h"

/// The activity in words. The window, the command line and the export all show these same cells.
namespace stet::activity {

struct Table {
    QStringList headings;
    QList<QStringList> rows;
    qsizetype firstNumber = 0; ///< The columns from this one on hold numbers.
};

/// A row for each run, in the order given.
[[nodiscard]] Table runsTable(const QList<Run> &runs);
[[nodiscard]] Table daysTable(const QList<Run> &runs);

/// A row for each of the tier's calls.
[[nodiscard]] Table callsTable(const Run &run, const Tier &tier);
[[nodiscard]] QString tierTitle(const Tier &tier);
[[nodiscard]] QString runTitle(const Run &run);

[[nodiscard]] QString promptParts(const QList<PartSize> &parts);

/// What a call's row has no room for, a line each.
[[nodiscard]] QStringList callDetails(const CallRecord &call);

/// The cost, and what the cache saved.
[[nodiscard]] QString summary(const Totals &totals);

enum class Markup { Plain, Markdown };

[[nodiscard]] QString overview(const QList<Run> &runs, Markup markup);
[[nodiscard]] QString report(const Run &run, Markup markup);

} // namespace stet::activity
