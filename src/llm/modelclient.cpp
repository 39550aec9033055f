#include "llm/modelclient.h"

#include "llm/chatjob.h"
#include "llm/embedjob.h"
#include "llm/listjob.h"
#include "llm/pulljob.h"

namespace stet {
namespace {

ModelInfo amended(ModelInfo info, const Description &description)
{
    if (description.contextTokens > 0) {
        info.contextTokens = description.isContextAdjustable
                                 ? std::min(info.contextTokens, description.contextTokens)
                                 : description.contextTokens;
    }
    info.hasTools = info.hasTools && description.hasTools;
    if (description.isForwarded) {
        info.isForwarded = true;
        info.price.reset();
    }
    return info;
}

/// Keeps its endpoint alive for as long as a request to it runs.
class DescribeJob final : public Job<ModelInfo> {
public:
    /// `known` lives as long as the endpoint does.
    DescribeJob(std::shared_ptr<Endpoint> endpoint, const ModelInfo &listed, std::optional<ModelInfo> &known)
        : m_endpoint(std::move(endpoint))
    {
        const auto question = m_endpoint->adapter->describeRequest(m_endpoint->choice.model);
        if (known || !question) {
            conclude(known.value_or(listed));
            return;
        }
        m_fetch = m_endpoint->fetch(*question);
        m_fetch->onFinished(this, [this, listed, &known](const Result<QJsonObject> &body) {
            // If the server is in trouble, the request for the text will say so.
            if (body)
                known = amended(listed, m_endpoint->adapter->readDescription(*body));
            conclude(known.value_or(listed));
        });
    }

private:
    void conclude(const ModelInfo &info)
    {
        const Result<void> allowed = checkOffline(m_endpoint->choice);
        if (!m_endpoint->access.isOffline || (allowed && !info.isForwarded))
            finish(info);
        else
            finish(fail(allowed ? forwardedModelError(m_endpoint->choice.model) : allowed.error()));
    }

    std::shared_ptr<Endpoint> m_endpoint;
    JobPtr<QJsonObject> m_fetch;
};

} // namespace

ModelClient::ModelClient(Clock &clock, ModelChoice choice, Access access, Catalogue catalogue,
                         const ModelClient *neighbour)
    : m_choice(std::move(choice)), m_catalogue(std::move(catalogue))
{
    access.key = access.key.trimmed();
    m_endpoint = std::make_unique<Endpoint>(clock, m_choice, std::move(access),
                                            neighbour ? neighbour->m_endpoint->queue : nullptr,
                                            [this](const CallRecord &record) { emit callRecorded(record); });
    m_endpoint->discard = [this](const QString &requestId) { emit callDiscarded(requestId); };
}

ModelClient::~ModelClient() = default;

Result<void> ModelClient::permission() const
{
    return m_endpoint->transport.permission();
}

JobPtr<QList<ListedModel>> ModelClient::listModels(ModelKind kind)
{
    return std::make_unique<ListJob>(endpoint(), m_catalogue, kind);
}

JobPtr<ModelInfo> ModelClient::describe()
{
    return std::make_unique<DescribeJob>(endpoint(), m_catalogue.lookUp(m_choice, installedMemory()),
                                         m_described);
}

std::unique_ptr<ReplyJob> ModelClient::converse(ChatRequest request, ModelInfo model)
{
    Q_ASSERT(request.tools.isEmpty() || request.format.schema.isEmpty());
    return std::make_unique<ReplyJob>(endpoint(), std::move(request), std::move(model));
}

std::unique_ptr<ChatJob> ModelClient::chat(ChatRequest request, ModelInfo model)
{
    return std::make_unique<ChatJob>(converse(std::move(request), std::move(model)));
}

JobPtr<Embeddings> ModelClient::embed(EmbedRequest request)
{
    Q_ASSERT(m_choice.provider == Provider::Ollama);
    const ModelInfo model = m_described.value_or(m_catalogue.lookUp(m_choice, installedMemory()));
    return startEmbedding(endpoint(), std::move(request), model.price);
}

std::unique_ptr<PullJob> ModelClient::pull()
{
    return std::make_unique<PullJob>(endpoint());
}

void ModelClient::revoke(const Error &why)
{
    m_endpoint->transport.shut(why);
}

std::shared_ptr<Endpoint> ModelClient::endpoint()
{
    return {shared_from_this(), m_endpoint.get()};
}

} // namespace stet
