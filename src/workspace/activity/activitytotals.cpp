#include "workspace/activity/activitytotals.h"

#include "text/overlaps.h"

#include <map>

namespace stet {

void Totals::add(const CallRecord &call)
{
    const auto count = [&](qint64 TokenCounts::*field, bool isCounted) {
        return call.tokens && isCounted ? std::optional(*call.tokens.*field) : std::nullopt;
    };
    ++calls;
    input.add(count(&TokenCounts::input, true));
    cached.add(count(&TokenCounts::cached, call.isCacheCounted));
    cacheWrite.add(count(&TokenCounts::cacheWrite, call.isCacheCounted));
    output.add(count(&TokenCounts::output, call.isOutputCounted));
    cost.add(call.cost);
    cacheSaving.add(call.cacheSaving);
}

Totals totalsOf(const QList<CallRecord> &calls)
{
    Totals totals;
    for (const CallRecord &call : calls)
        totals.add(call);
    return totals;
}

Totals totalsOf(const QList<Run> &runs)
{
    Totals totals;
    for (const Run &run : runs) {
        for (const CallRecord &call : run.calls)
            totals.add(call);
    }
    return totals;
}

QList<DayTotals> totalsByDay(const QList<Run> &runs)
{
    std::map<QDate, Totals, std::greater<>> byDay;
    for (const Run &run : runs) {
        for (const CallRecord &call : run.calls)
            byDay[call.started.toLocalTime().date()].add(call);
    }
    QList<DayTotals> days;
    for (const auto &[day, totals] : byDay)
        days.append({day, totals});
    return days;
}

QList<Tier> tiersOf(const Run &run)
{
    QList<Range> spans;
    for (const CallRecord &call : run.calls) {
        const qsizetype start = run.started.msecsTo(call.started);
        spans.append({start, std::max<qsizetype>(start, run.started.msecsTo(call.ended))});
    }
    QList<Tier> tiers;
    for (const QList<qsizetype> &group : groupOverlapping(spans)) {
        const CallRecord &first = run.calls[group.first()];
        Tier tier{.number = int(tiers.size() + 1), .started = first.started, .ended = first.ended};
        for (const qsizetype index : group) {
            tier.calls.append(run.calls[index]);
            tier.ended = std::max(tier.ended, run.calls[index].ended);
        }
        tiers.append(tier);
    }
    return tiers;
}

} // namespace stet
