#pragma once

#include "base/result.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <utility>

namespace stet {

/// Asynchronous work that starts when constructed and is cancelled by being destroyed.
///
/// A job delivers one result to one handler, always through the event loop, even if it had finished
/// before the handler was set. That handler may destroy the job. A slot connected to a subclass's
/// streaming signal may not.
template<typename T>
class Job : public QObject {
public:
    using Handler = std::function<void(Result<T>)>;

    /// The handler is dropped unheard if `context` is destroyed first.
    void onFinished(QObject *context, Handler handler)
    {
        m_context = context;
        m_handler = std::move(handler);
        deliverWhenReady();
    }

protected:
    [[nodiscard]] bool isFinished() const { return m_result.has_value(); }

    /// Only the first call counts.
    void finish(Result<T> result)
    {
        if (isFinished())
            return;
        m_result.emplace(std::move(result));
        deliverWhenReady();
    }

private:
    void deliverWhenReady()
    {
        if (m_result && m_handler)
            QMetaObject::invokeMethod(this, [this] { deliver(); }, Qt::QueuedConnection);
    }

    void deliver()
    {
        // Both leave the job before the call, since the handler may destroy it.
        const Handler handler = std::exchange(m_handler, {});
        if (handler && m_context)
            handler(std::move(*m_result));
    }

    QPointer<QObject> m_context;
    Handler m_handler;
    std::optional<Result<T>> m_result;
};

template<typename T>
using JobPtr = std::unique_ptr<Job<T>>;

/// A job whose result is known from the start.
template<typename T>
class ReadyJob final : public Job<T> {
public:
    explicit ReadyJob(Result<T> result) { this->finish(std::move(result)); }
};

template<typename T>
[[nodiscard]] JobPtr<T> ready(Result<T> result = {})
{
    return std::make_unique<ReadyJob<T>>(std::move(result));
}

/// Passes another job's result through a function.
template<typename From, typename To>
class MappedJob final : public Job<To> {
public:
    MappedJob(JobPtr<From> source, std::function<Result<To>(const Result<From> &)> map)
        : m_source(std::move(source))
    {
        m_source->onFinished(
            this, [this, map = std::move(map)](const Result<From> &result) { this->finish(map(result)); });
    }

private:
    JobPtr<From> m_source;
};

template<typename From, typename To>
[[nodiscard]] JobPtr<To> mapped(JobPtr<From> source, std::function<Result<To>(const Result<From> &)> map)
{
    return std::make_unique<MappedJob<From, To>>(std::move(source), std::move(map));
}

} // namespace stet
