#include "review/continuity/screeningjob.h"

#include "llm/chatjob.h"
#include "review/continuity/continuityplan.h"

#include <list>

namespace stet {
namespace {

class ScreeningJob final : public Job<ScreeningOutcome> {
public:
    explicit ScreeningJob(const ReviewContext &context)
        : m_review(context), m_waiting(context.sectionPlan.continuity->sheets())
    {
        proceed();
    }

private:
    void proceed()
    {
        const int atOnce = m_outcome.trouble ? 1 : callsAtOnce(m_review.client->choice());
        while (!m_waiting.isEmpty() && m_failuresInARow < mostFailuresInARow && std::ssize(m_chats) < atOnce)
            ask(m_waiting.takeFirst());
        if (m_chats.empty())
            finish(m_outcome);
    }

    void ask(const FactSheet &sheet)
    {
        ChatRequest request = screeningRequest(sheet, m_review.sectionPlan.model);
        request.runId = m_review.plan.runId;
        request.priority = m_review.plan.priority;
        m_review.enterStage(ReviewProgress::Stage::Comparing);
        const auto chat =
            m_chats.insert(m_chats.end(), m_review.send(request, ReviewProgress::Stage::Comparing));
        (*chat)->onFinished(this, [this, chat, sheet](const Result<QJsonObject> &reply) {
            take(sheet, reply);
            m_chats.erase(chat);
            proceed();
        });
    }

    void take(const FactSheet &sheet, const Result<QJsonObject> &reply)
    {
        m_failuresInARow = reply ? 0 : m_failuresInARow + 1;
        if (!reply) {
            m_outcome.trouble = reply.error();
            return;
        }
        const ResultCache::Entries entries = readSuspects(*reply, sheet);
        m_outcome.entries += entries;
        if (m_review.plan.cache)
            m_review.plan.cache->save(m_review.sectionPlan.continuity->cacheKind(), entries);
    }

    const ReviewContext &m_review;
    QList<FactSheet> m_waiting;
    std::list<std::unique_ptr<ChatJob>> m_chats;
    ScreeningOutcome m_outcome;
    int m_failuresInARow = 0;
};

} // namespace

JobPtr<ScreeningOutcome> startScreening(const ReviewContext &context)
{
    return std::make_unique<ScreeningJob>(context);
}

} // namespace stet
