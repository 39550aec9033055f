#include "memory/calibration.h"

#include "llm/request.h"

#include <cmath>

namespace stet::memory {

Calibration::Calibration(double factor) : m_factor(std::isfinite(factor) ? std::clamp(factor, 0.5, 3.0) : 1)
{
}

void Calibration::learn(const CallRecord &call)
{
    // In a short prompt the count is mostly of the schema and the chat template.
    constexpr qint64 shortestPrompt = 400;
    constexpr double margin = 1.05;
    qint64 estimated = 0;
    for (const PartSize &part : call.parts)
        estimated += part.tokens;
    if (!call.tokens || call.tokens->input <= 0 || estimated < shortestPrompt)
        return;
    const double seen = margin * double(call.tokens->input) / double(estimated);
    *this = Calibration(std::max(seen, (m_factor + seen) / 2));
}

qint64 Calibration::tokens(QStringView text) const
{
    return tokens(estimateTokens(text));
}

qint64 Calibration::tokens(qint64 estimated) const
{
    return qint64(std::ceil(double(estimated) * m_factor));
}

} // namespace stet::memory
