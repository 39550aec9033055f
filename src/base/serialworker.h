#pragma once

#include "base/backgroundjob.h"

#include <QPromise>
#include <QThread>

namespace stet {

/// A thread that does its tasks one at a time, in the order given. Destroying it waits for all of them,
/// so what was handed over for writing is written.
class SerialWorker {
public:
    SerialWorker();
    ~SerialWorker();
    Q_DISABLE_COPY_MOVE(SerialWorker)

    void post(std::function<void()> task);

    /// The task is done even if the job is destroyed.
    template<typename T>
    [[nodiscard]] JobPtr<T> run(std::function<Result<T>()> task)
    {
        const auto promise = std::make_shared<QPromise<Result<T>>>();
        auto job = std::make_unique<BackgroundJob<T>>(promise->future());
        promise->start();
        post([promise, task = std::move(task)] {
            promise->addResult(task());
            promise->finish();
        });
        return job;
    }

private:
    QThread m_thread;
    QObject m_queue; ///< Lives in the thread; its events are the tasks.
};

} // namespace stet
