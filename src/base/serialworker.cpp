#include "base/serialworker.h"

namespace stet {

SerialWorker::SerialWorker()
{
    m_queue.moveToThread(&m_thread);
}

SerialWorker::~SerialWorker()
{
    if (!m_thread.isRunning())
        return;
    post([this] { m_thread.quit(); });
    m_thread.wait();
}

void SerialWorker::post(std::function<void()> task)
{
    if (!m_thread.isRunning())
        m_thread.start();
    QMetaObject::invokeMethod(&m_queue, std::move(task), Qt::QueuedConnection);
}

} // namespace stet
