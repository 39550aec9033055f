#pragma once

#include "base/serialworker.h"

#include <atomic>

namespace stet {

/// Pages are set in the application's fonts, so the work must not outlive it as a BackgroundJob's may.
/// Destroying the job asks the work to stop, and waits until it has.
template<typename T>
class TypesettingJob final : public Job<T> {
public:
    explicit TypesettingJob(const std::function<Result<T>(const std::atomic_bool &)> &work)
        : m_running(m_worker.run<T>([this, work] { return work(m_isCancelled); }))
    {
        m_running->onFinished(this, [this](Result<T> result) { this->finish(std::move(result)); });
    }

    ~TypesettingJob() override { m_isCancelled = true; }

private:
    std::atomic_bool m_isCancelled = false;
    SerialWorker m_worker;
    JobPtr<T> m_running;
};

} // namespace stet
