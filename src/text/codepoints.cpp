#include "text/codepoints.h"

#include "text/characters.h"

namespace stet {
namespace {

qsizetype countBefore(const std::vector<qsizetype> &places, qsizetype position)
{
    return std::ranges::lower_bound(places, position) - places.begin();
}

} // namespace

CodePoints::CodePoints(QStringView text)
{
    for (qsizetype i = 0; i < text.size(); ++i, ++m_count) {
        if (unitCount(codePointAt(text, i)) == 2) {
            m_pairsInUnits.push_back(i++);
            m_pairsInCodePoints.push_back(m_count);
        }
    }
}

Range CodePoints::fromUnits(Range units) const
{
    return {units.start - countBefore(m_pairsInUnits, units.start),
            units.end - countBefore(m_pairsInUnits, units.end)};
}

Range CodePoints::toUnits(Range codePoints) const
{
    return {codePoints.start + countBefore(m_pairsInCodePoints, codePoints.start),
            codePoints.end + countBefore(m_pairsInCodePoints, codePoints.end)};
}

} // namespace stet
