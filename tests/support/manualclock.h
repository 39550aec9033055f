#pragma once

#include "base/clock.h"

#include <QTimeZone>

namespace stet::test {

/// A clock that moves only when the test moves it.
class ManualClock final : public Clock {
public:
    [[nodiscard]] QDateTime now() const override { return m_now; }
    [[nodiscard]] JobPtr<void> wait(std::chrono::milliseconds delay) override;

    /// Moves time on, and delivers each wait that ends on the way at its own moment.
    void advance(std::chrono::milliseconds by);

private:
    class Wait;

    QDateTime m_now{QDate(2026, 3, 1), QTime(9, 0), QTimeZone::utc()};
    std::multimap<QDateTime, QPointer<Wait>> m_waits;
};

} // namespace stet::test
