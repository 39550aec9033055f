#include "base/clock.h"

#include <QTimer>

namespace stet {
namespace {

class TimerJob final : public Job<void> {
public:
    explicit TimerJob(std::chrono::milliseconds delay)
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer); // A coarse timer may fire before a server's Retry-After.
        m_timer.callOnTimeout(this, [this] { finish({}); });
        m_timer.start(delay);
    }

private:
    QTimer m_timer;
};

} // namespace

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

JobPtr<void> SystemClock::wait(std::chrono::milliseconds delay)
{
    return std::make_unique<TimerJob>(delay);
}

Alarm::Alarm(Clock &clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring)) {}

void Alarm::start(std::chrono::milliseconds delay)
{
    m_wait = m_clock.wait(delay);
    m_wait->onFinished(this, [this](const Result<void> &) {
        stop();
        m_ring();
    });
}

Debounce::Debounce(Clock &clock, std::chrono::milliseconds quiet, std::chrono::milliseconds longest,
                   std::function<void()> ring)
    : m_clock(clock), m_quiet(quiet), m_longest(longest), m_alarm(clock, std::move(ring))
{
}

void Debounce::poke()
{
    if (!isPending())
        m_burstStart = m_clock.now();
    // Near the limit the alarm is left as it is, so that no stream of events can keep putting it off.
    const std::chrono::milliseconds lasted(std::abs(m_burstStart.msecsTo(m_clock.now())));
    if (!isPending() || lasted + m_quiet <= m_longest)
        m_alarm.start(m_quiet);
}

} // namespace stet
