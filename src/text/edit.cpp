#include "text/edit.h"

#include <ranges>

namespace stet {
namespace {

/// QString::replace() moves all that follows the edit, which in a book is megabytes for each key. But a
/// QString can also grow and shrink at its front, so this moves whichever side is shorter.
void replaceMovingLeast(QString &text, const Edit &edit)
{
    const auto [start, end] = edit.range;
    const qsizetype growth = edit.growth();
    if (start >= text.size() - end) {
        text.replace(start, end - start, edit.text);
        return;
    }
    if (growth > 0) {
        text.prepend(QStringView(edit.text).first(growth));
        QChar *front = text.data();
        std::copy(front + growth, front + growth + start, front);
    } else if (growth < 0) {
        QChar *front = text.data();
        std::copy_backward(front, front + start, front + start - growth);
        text.remove(0, -growth);
    }
    std::ranges::copy(edit.text, text.data() + start);
}

} // namespace

QString applyEdits(QStringView text, const Edits &edits)
{
    QString result;
    result.reserve(text.size());
    qsizetype done = 0;
    for (const Edit &edit : edits) {
        result.append(Range{done, edit.range.start}.of(text)).append(edit.text);
        done = edit.range.end;
    }
    return result.append(text.sliced(done));
}

void applyEditsInPlace(QString &text, const Edits &edits)
{
    if (edits.size() == 1)
        replaceMovingLeast(text, edits.first());
    else if (!edits.isEmpty())
        text = applyEdits(text, edits);
}

Edits shiftEdits(Edits edits, qsizetype by)
{
    for (Edit &edit : edits)
        edit.range = edit.range.shifted(by);
    return edits;
}

Range spanOfEdits(const Edits &edits)
{
    return {edits.first().range.start, edits.last().range.end};
}

QList<Range> rangesAfter(const Edits &edits)
{
    QList<Range> ranges;
    qsizetype growth = 0;
    for (const Edit &edit : edits) {
        ranges.append(edit.rangeAfter().shifted(growth));
        growth += edit.growth();
    }
    return ranges;
}

Edits invertEdits(QStringView text, const Edits &edits)
{
    Edits inverse;
    inverse.reserve(edits.size());
    qsizetype growth = 0;
    for (const Edit &edit : edits) {
        inverse.append({edit.rangeAfter().shifted(growth), edit.range.of(text).toString()});
        growth += edit.growth();
    }
    return inverse;
}

Edit differingSpan(QStringView before, QStringView after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {{head, head + before.size() - tail}, after.chopped(tail).toString()};
}

Range mapRange(Range range, const Edit &edit)
{
    if (edit.range.end <= range.start)
        return range.shifted(edit.growth());
    if (edit.range.start >= range.end)
        return range;
    if (edit.range.start < range.start && range.end < edit.range.end)
        return {edit.range.start, edit.range.start};
    return {std::min(range.start, edit.range.start), std::max(range.end, edit.range.end) + edit.growth()};
}

Range mapRange(Range range, const Edits &edits)
{
    // From the last, so that the positions of those still to come hold.
    for (const Edit &edit : std::views::reverse(edits))
        range = mapRange(range, edit);
    return range;
}

RangeMapper::RangeMapper(Edits edits) : m_edits(std::move(edits)), m_growthBefore{0}
{
    for (const Edit &edit : std::as_const(m_edits))
        m_growthBefore.append(m_growthBefore.last() + edit.growth());
}

Range RangeMapper::map(Range range) const
{
    const Range near = editsAt(range);
    for (qsizetype i = near.end - 1; i >= near.start; --i)
        range = mapRange(range, m_edits[i]);
    return range.shifted(m_growthBefore[near.start]);
}

bool RangeMapper::touches(Range range) const
{
    return !editsAt(range).isEmpty();
}

Range RangeMapper::editsAt(Range range) const
{
    const auto first =
        std::ranges::partition_point(m_edits, [=](const Edit &edit) { return edit.range.end < range.start; });
    const auto last =
        std::find_if(first, m_edits.end(), [=](const Edit &edit) { return edit.range.start > range.end; });
    return {first - m_edits.begin(), last - m_edits.begin()};
}

} // namespace stet
