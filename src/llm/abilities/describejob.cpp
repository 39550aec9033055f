#include "llm/abilities/describejob.h"

namespace stet {
namespace {

class DescribeJob final : public Job<ModelInfo> {
public:
    DescribeJob(std::shared_ptr<Endpoint> endpoint, ModelInfo listed)
        : m_endpoint(std::move(endpoint)), m_listed(std::move(listed))
    {
        const auto question = m_endpoint->adapter->describeRequest(m_endpoint->choice.model);
        if (m_endpoint->description || !question) {
            conclude();
            return;
        }
        m_fetch = m_endpoint->fetch(*question);
        m_fetch->onFinished(this, [this](const Result<QJsonObject> &body) {
            if (body)
                followUp(m_endpoint->adapter->readDescription(*body));
            else
                conclude(); // If the server is in trouble, the request for the text will say so.
        });
    }

private:
    void followUp(const Description &first)
    {
        m_fetch = first.followUp ? m_endpoint->fetch(*first.followUp) : ready<QJsonObject>(QJsonObject());
        m_fetch->onFinished(this, [this, first](const Result<QJsonObject> &body) {
            Description &said = m_endpoint->description.emplace(first);
            if (first.followUp && body)
                m_endpoint->adapter->readFollowUp(*body, said);
            m_endpoint->learn(said.abilities);
            conclude();
        });
    }

    [[nodiscard]] ModelInfo amended() const
    {
        const Description said = m_endpoint->description.value_or(Description());
        ModelInfo info = m_listed;
        info.abilities = m_endpoint->abilities;
        info.contextTokens = std::min(info.abilities.contextTokens.value_or(info.contextTokens),
                                      said.largestContext.value_or(std::numeric_limits<qint64>::max()));
        info.hasTools = info.hasTools && info.abilities.hasTools.value_or(true);
        info.needsThinkingForSchema = said.needsThinkingForSchema && info.effort.isEmpty();
        if (said.isForwarded) {
            info.isForwarded = true;
            info.price.reset();
        }
        return info;
    }

    void conclude()
    {
        const ModelInfo info = amended();
        const Result<void> allowed = checkOffline(m_endpoint->choice);
        if (!m_endpoint->access.isOffline || (allowed && !info.isForwarded))
            finish(info);
        else
            finish(fail(allowed ? forwardedModelError(m_endpoint->choice.model) : allowed.error()));
    }

    std::shared_ptr<Endpoint> m_endpoint;
    ModelInfo m_listed;
    JobPtr<QJsonObject> m_fetch;
};

} // namespace

JobPtr<ModelInfo> startDescribing(std::shared_ptr<Endpoint> endpoint, const ModelInfo &listed)
{
    return std::make_unique<DescribeJob>(std::move(endpoint), listed);
}

} // namespace stet
