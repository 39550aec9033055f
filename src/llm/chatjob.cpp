#include "llm/chatjob.h"

namespace stet {

ChatJob::ChatJob(std::unique_ptr<ReplyJob> reply) : m_reply(std::move(reply))
{
    connect(m_reply.get(), &ReplyJob::sent, this, &ChatJob::sent);
    connect(m_reply.get(), &ReplyJob::textBegan, this, &ChatJob::textBegan);
    connect(m_reply.get(), &ReplyJob::valueFound, this, &ChatJob::valueFound);
    connect(m_reply.get(), &ReplyJob::retrying, this, &ChatJob::retrying);
    m_reply->onFinished(this, [this](const Result<ModelReply> &result) {
        finish(result.map([](const ModelReply &whole) { return whole.object; }));
    });
}

} // namespace stet
