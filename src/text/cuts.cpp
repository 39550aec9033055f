#include "text/cuts.h"

#include <algorithm>
#include <utility>

namespace stet {

QList<Range> mergedRanges(QList<Range> ranges)
{
    ranges.removeIf([](Range range) { return range.isEmpty(); });
    std::ranges::sort(ranges);
    QList<Range> merged;
    for (const Range range : std::as_const(ranges)) {
        if (!merged.isEmpty() && merged.last().end >= range.start)
            merged.last() = merged.last().united(range);
        else
            merged.append(range);
    }
    return merged;
}

std::span<const Range> cutsIn(const QList<Range> &cuts, Range range)
{
    const std::span all(cuts.constData(), size_t(cuts.size()));
    const auto first = std::ranges::upper_bound(all, range.start, {}, &Range::end);
    return {first, std::ranges::lower_bound(first, all.end(), range.end, {}, &Range::start)};
}

QString textWithout(QStringView text, Range range, const QList<Range> &cuts)
{
    QString kept;
    for (const Range cut : cutsIn(cuts, range)) {
        const Range part = cut.clampedTo(range);
        kept += Range{std::exchange(range.start, part.end), part.start}.of(text);
    }
    return kept.append(range.of(text));
}

QString overwritten(QString text, const QList<Range> &cuts, QChar filler)
{
    for (const Range cut : cuts)
        overwrite(text, cut, filler);
    return text;
}

void overwrite(QString &text, Range range, QChar filler)
{
    std::fill_n(text.begin() + range.start, range.length(), filler);
}

Edits sparing(const Edits &edits, const QList<Range> &cuts)
{
    Edits pieces;
    const auto add = [&](Range range, const QString &text) {
        if (!pieces.isEmpty() && pieces.last().range.end == range.start) {
            pieces.last().range.end = range.end;
            pieces.last().text += text;
        } else if (!range.isEmpty() || !text.isEmpty()) {
            pieces.append({range, text});
        }
    };
    for (Edit rest : edits) {
        for (const Range cut : cutsIn(cuts, rest.range)) {
            add({std::min(rest.range.start, cut.start), cut.start}, std::exchange(rest.text, {}));
            rest.range = {cut.end, std::max(cut.end, rest.range.end)};
        }
        add(rest.range, rest.text);
    }
    return pieces;
}

Edits editsAround(const Edits &edits, const QList<Range> &cuts)
{
    qsizetype passed = 0;
    auto cut = cuts.begin();
    const auto place = [&](qsizetype offset, bool isPastCuts) {
        for (; cut != cuts.end() && cut->start < offset + passed + isPastCuts; ++cut)
            passed += cut->length();
        return offset + passed;
    };
    Edits placed;
    for (const Edit &edit : edits) {
        const qsizetype start = place(edit.range.start, !edit.range.isEmpty());
        placed.append({{start, place(edit.range.end, false)}, edit.text});
    }
    return sparing(placed, cuts);
}

} // namespace stet
