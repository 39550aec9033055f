#pragma once

#include "base/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace stet {

/// Runs a function on another thread. The function must own its inputs: destroying the job discards the
/// result, but does not interrupt work that has begun.
template<typename T>
class BackgroundJob final : public Job<T> {
public:
    explicit BackgroundJob(std::function<Result<T>()> work, QThreadPool *pool = QThreadPool::globalInstance())
        : BackgroundJob(QtConcurrent::run(pool, std::move(work)))
    {
    }

    explicit BackgroundJob(const QFuture<Result<T>> &future)
    {
        // Qt 6.4's watcher sometimes reports one future finished twice, and a result can be taken only once.
        QObject::connect(
            &m_watcher, &QFutureWatcherBase::finished, this,
            [this] { this->finish(m_watcher.future().takeResult()); }, Qt::SingleShotConnection);
        m_watcher.setFuture(future);
    }

private:
    QFutureWatcher<Result<T>> m_watcher;
};

template<typename T>
[[nodiscard]] JobPtr<T> inBackground(std::function<Result<T>()> work)
{
    return std::make_unique<BackgroundJob<T>>(std::move(work));
}

} // namespace stet
