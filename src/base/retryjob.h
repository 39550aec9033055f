#pragma once

#include "base/clock.h"

#include <array>

namespace stet {

/// A pause before another attempt, for a countdown to show.
struct RetryWait {
    Error cause;
    QDateTime until;
};

/// Repeats a job while it fails with ErrorCode::Transient: after 3, 9 and 15 seconds, or after as long
/// as the error asks.
template<typename T>
class RetryJob final : public Job<T> {
public:
    RetryJob(Clock &clock, std::function<JobPtr<T>()> start, std::function<void(const RetryWait &)> onWait)
        : m_clock(clock),
          m_start(std::move(start)),
          m_onWait(std::move(onWait)),
          m_pause(clock, [this] { attempt(); })
    {
        attempt();
    }

private:
    using Seconds = std::chrono::seconds;
    static constexpr std::array delays{Seconds(3), Seconds(9), Seconds(15)};
    static constexpr std::chrono::minutes longestDelay{10};

    void attempt()
    {
        m_attempt = m_start();
        m_attempt->onFinished(this, [this](Result<T> result) { conclude(std::move(result)); });
    }

    void conclude(Result<T> result)
    {
        m_attempt.reset();
        if (!result && result.error().code == ErrorCode::Transient && m_retries < delays.size()) {
            const auto delay = result.error().retryAfter.value_or(delays[m_retries]);
            if (delay <= longestDelay) {
                ++m_retries;
                m_pause.start(delay);
                m_onWait({.cause = result.error(), .until = m_clock.now().addMSecs(delay.count())});
                return;
            }
        }
        this->finish(std::move(result));
    }

    Clock &m_clock;
    std::function<JobPtr<T>()> m_start;
    std::function<void(const RetryWait &)> m_onWait;
    Alarm m_pause;
    JobPtr<T> m_attempt;
    size_t m_retries = 0;
};

} // namespace stet
