#pragma once

#include <QStringView>

#include <algorithm>
#include <compare>

namespace stet {

/// A half-open stretch of a sequence. In text it counts UTF-16 units, as QString does.
struct Range {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] constexpr qsizetype length() const { return end - start; }
    [[nodiscard]] constexpr bool isEmpty() const { return start == end; }
    [[nodiscard]] constexpr bool contains(qsizetype position) const
    {
        return start <= position && position < end;
    }
    [[nodiscard]] constexpr bool contains(Range other) const
    {
        return start <= other.start && other.end <= end;
    }

    /// Ranges that only meet do not overlap. An empty range overlaps one that it lies strictly inside.
    [[nodiscard]] constexpr bool overlaps(Range other) const
    {
        return start < other.end && other.start < end;
    }
    [[nodiscard]] constexpr bool touches(Range other) const
    {
        return start <= other.end && other.start <= end;
    }

    [[nodiscard]] constexpr Range shifted(qsizetype by) const { return {start + by, end + by}; }
    [[nodiscard]] constexpr Range widened(qsizetype by) const { return {start - by, end + by}; }
    [[nodiscard]] constexpr Range united(Range other) const
    {
        return {std::min(start, other.start), std::max(end, other.end)};
    }
    [[nodiscard]] constexpr Range clampedTo(Range bounds) const
    {
        return {std::clamp(start, bounds.start, bounds.end), std::clamp(end, bounds.start, bounds.end)};
    }

    [[nodiscard]] constexpr QStringView of(QStringView text) const { return text.sliced(start, length()); }

    friend constexpr auto operator<=>(const Range &, const Range &) = default;
};

[[nodiscard]] constexpr Range wholeOf(QStringView text)
{
    return {0, text.size()};
}

} // namespace stet
