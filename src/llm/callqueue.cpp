#include "llm/callqueue.h"

namespace stet {

class CallQueue::Turn final : public Job<void> {
public:
    Turn(CallQueue &queue, Priority priority) : m_queue(queue), m_priority(priority) {}

    ~Turn() override
    {
        m_queue.m_waiting.removeOne(this);
        m_queue.m_running.removeOne(this);
        m_queue.admit();
    }

    [[nodiscard]] Priority priority() const { return m_priority; }
    void begin() { finish({}); }

private:
    CallQueue &m_queue;
    Priority m_priority;
};

JobPtr<void> CallQueue::takeTurn(Priority priority)
{
    auto turn = std::make_unique<Turn>(*this, priority);
    const auto place =
        std::ranges::upper_bound(std::as_const(m_waiting), priority, std::greater(), &Turn::priority);
    m_waiting.insert(place, turn.get());
    admit();
    return turn;
}

void CallQueue::admit()
{
    while (m_running.size() < m_capacity && !m_waiting.isEmpty()) {
        m_running.append(m_waiting.takeFirst());
        m_running.last()->begin();
    }
}

} // namespace stet
