#pragma once

#include "workspace/activity/activityreport.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace stet {

/// Shows a table as it is, with its numbers to the right. The column `stretched` takes the spare width.
void showTable(QTreeWidget &view, const activity::Table &table, int stretched);

/// Shows a run's calls under their tiers, each with a bar on one axis of time.
void showTimeline(QTreeWidget &view, const Run &run);

/// The call that a row of the timeline stands for; nothing for a tier.
[[nodiscard]] std::optional<CallRecord> callOf(const QTreeWidgetItem *row);

} // namespace stet
