#pragma once

#include "store/calls.h"

namespace stet {

/// A sum that remembers how many of its terms were unknown.
template<typename T>
struct Tally {
    T sum{};
    qsizetype known = 0;
    qsizetype unknown = 0;

    void add(const std::optional<T> &term)
    {
        sum += term.value_or(T());
        ++(term ? known : unknown);
    }

    /// Nothing if no term was known. If some were not, it is only a lower bound.
    [[nodiscard]] std::optional<T> value() const
    {
        return known == 0 && unknown > 0 ? std::nullopt : std::optional(sum);
    }
};

struct Totals {
    qsizetype calls = 0;
    Tally<qint64> input;
    Tally<qint64> cached;
    Tally<qint64> cacheWrite;
    Tally<qint64> output;
    Tally<double> cost;
    Tally<double> cacheSaving;

    void add(const CallRecord &call);
};

[[nodiscard]] Totals totalsOf(const QList<CallRecord> &calls);
[[nodiscard]] Totals totalsOf(const QList<Run> &runs);

struct DayTotals {
    QDate day; ///< In local time.
    Totals totals;
};

/// The latest day first.
[[nodiscard]] QList<DayTotals> totalsByDay(const QList<Run> &runs);

/// Calls that overlapped in time, directly or through a chain of others.
struct Tier {
    int number = 1;
    QDateTime started;
    QDateTime ended;
    QList<CallRecord> calls;
};

/// In the order of time. Only when the calls really ran counts, never how they were planned.
[[nodiscard]] QList<Tier> tiersOf(const Run &run);

} // namespace stet
