#include "support/manualclock.h"

#include <QCoreApplication>

namespace stet::test {

class ManualClock::Wait final : public Job<void> {
public:
    void end() { finish({}); }
};

JobPtr<void> ManualClock::wait(std::chrono::milliseconds delay)
{
    auto job = std::make_unique<Wait>();
    m_waits.emplace(m_now.addMSecs(delay.count()), job.get());
    return job;
}

void ManualClock::advance(std::chrono::milliseconds by)
{
    const QDateTime end = m_now.addMSecs(by.count());
    while (!m_waits.empty() && m_waits.begin()->first <= end) {
        const auto due = m_waits.extract(m_waits.begin());
        if (due.mapped()) {
            m_now = due.key();
            due.mapped()->end();
            QCoreApplication::sendPostedEvents();
        }
    }
    m_now = end;
}

} // namespace stet::test
