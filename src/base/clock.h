#pragma once

#include "base/job.h"

#include <QDateTime>

namespace stet {

/// The source of time and of every delay, so that tests can move time on instead of waiting.
class Clock {
public:
    virtual ~Clock() = default;

    [[nodiscard]] virtual QDateTime now() const = 0;

    /// Finishes once `delay` has passed.
    [[nodiscard]] virtual JobPtr<void> wait(std::chrono::milliseconds delay) = 0;
};

class SystemClock final : public Clock {
public:
    [[nodiscard]] QDateTime now() const override;
    [[nodiscard]] JobPtr<void> wait(std::chrono::milliseconds delay) override;
};

/// Calls a function once, some time after start(). Starting it again moves the deadline.
class Alarm final : public QObject {
public:
    Alarm(Clock &clock, std::function<void()> ring);

    void start(std::chrono::milliseconds delay);
    void stop() { m_wait.reset(); }
    [[nodiscard]] bool isActive() const { return m_wait != nullptr; }

private:
    Clock &m_clock;
    std::function<void()> m_ring;
    JobPtr<void> m_wait;
};

/// Calls a function once a burst of events has paused for `quiet`, or has gone on for `longest`.
class Debounce {
public:
    Debounce(Clock &clock, std::chrono::milliseconds quiet, std::chrono::milliseconds longest,
             std::function<void()> ring);

    void poke();
    void stop() { m_alarm.stop(); }
    [[nodiscard]] bool isPending() const { return m_alarm.isActive(); }

private:
    Clock &m_clock;
    std::chrono::milliseconds m_quiet;
    std::chrono::milliseconds m_longest;
    QDateTime m_burstStart;
    Alarm m_alarm;
};

} // namespace stet
