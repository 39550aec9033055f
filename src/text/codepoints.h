#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// Converts between QString's UTF-16 offsets and the code points that the command line counts in.
class CodePoints {
public:
    explicit CodePoints(QStringView text);

    [[nodiscard]] qsizetype count() const { return m_count; }
    [[nodiscard]] Range fromUnits(Range units) const;
    [[nodiscard]] Range toUnits(Range codePoints) const;

private:
    std::vector<qsizetype> m_pairsInUnits;      ///< Where each surrogate pair starts.
    std::vector<qsizetype> m_pairsInCodePoints; ///< The same places, counted the other way.
    qsizetype m_count = 0;
};

} // namespace stet
