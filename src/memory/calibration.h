#pragma once

#include "llm/callrecord.h"

namespace stet::memory {

/// Brings estimateTokens() into line with what one model's provider counts.
class Calibration {
public:
    Calibration() = default;

    /// `factor` is counted tokens to the estimated one. A value that no tokenizer could give is bounded.
    explicit Calibration(double factor);

    [[nodiscard]] double factor() const { return m_factor; }

    /// Rises at once and falls by halves, since too low an estimate is the one that overflows a budget.
    void learn(const CallRecord &call);

    [[nodiscard]] qint64 tokens(QStringView text) const;
    [[nodiscard]] qint64 tokens(qint64 estimated) const;

private:
    double m_factor = 1;
};

} // namespace stet::memory
