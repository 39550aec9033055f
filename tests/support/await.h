#pragma once

#include "base/job.h"

#include <QDeadlineTimer>
#include <QTest>
#include <QTimer>

namespace stet::test {

/// Runs the event loop until `condition` holds. The deadline only turns a hang into a failure.
template<typename Condition>
[[nodiscard]] bool waitUntil(Condition condition, std::chrono::seconds deadline = std::chrono::seconds(60))
{
    QTimer wake; // Some conditions come true without an event, such as another process writing a file.
    wake.start(20);
    for (const QDeadlineTimer end(deadline); !condition();) {
        if (end.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

/// Runs the event loop until the job delivers its result.
template<typename T>
[[nodiscard]] Result<T> await(Job<T> &job, std::chrono::seconds deadline = std::chrono::seconds(60))
{
    QObject context;
    std::optional<Result<T>> result;
    job.onFinished(&context, [&](Result<T> delivered) { result = std::move(delivered); });
    if (!waitUntil([&] { return result.has_value(); }, deadline))
        qFatal("A job never finished");
    return std::move(*result);
}

} // namespace stet::test

/// Fails the test with the error's own words.
#define VERIFY_OK(expression)                                                                                \
    do {                                                                                                     \
        const auto &checked = (expression);                                                                  \
        QVERIFY2(checked.has_value(), qUtf8Printable(checked ? QString() : checked.error().fullText()));     \
    } while (false)
