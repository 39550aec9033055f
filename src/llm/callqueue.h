#pragma once

#include "base/job.h"
#include "llm/request.h"

namespace stet {

/// Lets only so many calls run at once, with what the writer is waiting for ahead of the rest. Left to
/// queue inside Qt or the server, calls could not be reordered, and would seem to run while they wait.
class CallQueue {
public:
    explicit CallQueue(qsizetype capacity) : m_capacity(capacity) {}
    Q_DISABLE_COPY_MOVE(CallQueue)

    /// Finishes when the call may run, and holds its place until destroyed. The queue must outlive it.
    [[nodiscard]] JobPtr<void> takeTurn(Priority priority);

private:
    class Turn;

    void admit();

    qsizetype m_capacity;
    QList<Turn *> m_running;
    QList<Turn *> m_waiting;
};

} // namespace stet
