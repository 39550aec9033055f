#include "llm/modelclient.h"

#include "llm/abilities/describejob.h"
#include "llm/chatjob.h"
#include "llm/embedjob.h"
#include "llm/listjob.h"
#include "llm/pulljob.h"

namespace stet {

ModelClient::ModelClient(Clock &clock, ModelChoice choice, Access access, Catalogue catalogue,
                         const ModelClient *neighbour)
    : m_choice(std::move(choice)), m_catalogue(std::move(catalogue))
{
    access.key = access.key.trimmed();
    access.workspace = access.workspace.trimmed();
    m_endpoint = std::make_unique<Endpoint>(clock, m_choice, std::move(access),
                                            neighbour ? neighbour->m_endpoint->queue : nullptr,
                                            [this](const CallRecord &record) { emit callRecorded(record); });
    m_endpoint->discard = [this](const QString &requestId) { emit callDiscarded(requestId); };
    m_endpoint->remember = [this](const Abilities &abilities) { emit abilitiesFound(abilities); };
    m_endpoint->announce = [this](const QString &concession) { emit steppedDown(concession); };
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
    return startDescribing(endpoint(), m_catalogue.lookUp(m_choice, installedMemory()));
}

void ModelClient::assume(const Abilities &abilities)
{
    m_endpoint->abilities = abilities;
    m_endpoint->description.reset();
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
    ModelInfo model = m_catalogue.lookUp(m_choice, installedMemory());
    if (m_endpoint->description && m_endpoint->description->isForwarded)
        model.price.reset();
    for (QString &text : request.texts)
        text.prepend(request.role == EmbedRequest::Role::Query     ? model.queryPrefix
                     : request.role == EmbedRequest::Role::Passage ? model.passagePrefix
                                                                   : QString());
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
