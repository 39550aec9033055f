#include "formats/markdown/markdowntext.h"

namespace stet::rich {

void MarkdownText::add(QStringView spelling, qsizetype position)
{
    m_text += spelling;
    const qsizetype offset = m_text.size() - 1;
    if (!m_stretches.empty() && m_stretches.back().positions.end == position
        && m_stretches.back().offsetOf(position) == offset)
        ++m_stretches.back().positions.end;
    else
        m_stretches.push_back({{position, position + 1}, offset, spelling.size() - 1});
}

std::optional<Range> MarkdownText::find(Range positions) const
{
    const auto first = std::ranges::partition_point(
        m_stretches, [=](const Stretch &stretch) { return stretch.positions.end <= positions.start; });
    if (positions.isEmpty() || first == m_stretches.end() || first->positions.start >= positions.end)
        return {};
    const bool startsInside = first->positions.start < positions.start;
    return Range{startsInside ? first->offsetOf(positions.start) : first->offset - first->lead,
                 offsetBefore(positions.end)};
}

qsizetype MarkdownText::offsetBefore(qsizetype position) const
{
    const auto after = std::ranges::partition_point(
        m_stretches, [=](const Stretch &stretch) { return stretch.positions.start < position; });
    if (after == m_stretches.begin())
        return 0;
    const Stretch &last = *std::prev(after);
    return last.offsetOf(std::min(position, last.positions.end));
}

Range MarkdownText::positionsAt(Range offsets) const
{
    const auto nextFrom = [this](qsizetype offset) {
        const auto stretch = std::ranges::partition_point(
            m_stretches, [=](const Stretch &each) { return each.offsetOf(each.positions.end) <= offset; });
        if (stretch == m_stretches.end())
            return m_stretches.empty() ? 0 : m_stretches.back().positions.end;
        return stretch->positions.start + std::max(offset - stretch->offset, qsizetype(0));
    };
    return {std::min(nextFrom(offsets.start), nextFrom(offsets.start - 1) + 1), nextFrom(offsets.end)};
}

} // namespace stet::rich
