#pragma once

#include "base/retryjob.h"
#include "llm/access.h"
#include "llm/catalogue.h"
#include "llm/listedmodel.h"
#include "llm/request.h"

namespace stet {

class ChatJob;
class PullJob;
class ReplyJob;
struct Endpoint;

/// The one path to a model. Offline mode, the care of keys, retries and the call record all live
/// behind it. Make it with std::make_shared: its jobs keep it alive.
class ModelClient final : public QObject, public std::enable_shared_from_this<ModelClient> {
    Q_OBJECT

public:
    /// `choice` names a server, so its provider is not Provider::Builtin. Its calls wait in one queue with
    /// those of `neighbour`, another client of the same server, if there is one.
    ModelClient(Clock &clock, ModelChoice choice, Access access = {}, Catalogue catalogue = {},
                const ModelClient *neighbour = nullptr);
    ~ModelClient() override;

    [[nodiscard]] const ModelChoice &choice() const { return m_choice; }

    /// Why nothing can be sent, if a key or offline mode forbids it.
    [[nodiscard]] Result<void> permission() const;

    /// The provider's own list, with all its pages. It also tells whether a key works. Sends no text.
    [[nodiscard]] JobPtr<QList<ListedModel>> listModels(ModelKind kind = ModelKind::Chat);

    /// The chosen model's limits: from a local server if it will say, else from the catalogue. Sends no
    /// text, and fails only if offline mode forbids the model.
    [[nodiscard]] JobPtr<ModelInfo> describe();

    /// In place of all that this client has found out: what abilitiesFound() once gave, or nothing.
    void assume(const Abilities &abilities);

    /// `model` is what describe() gave. The reply is text, calls to the request's tools, or both.
    [[nodiscard]] std::unique_ptr<ReplyJob> converse(ChatRequest request, ModelInfo model);

    /// The same for a request with a schema.
    [[nodiscard]] std::unique_ptr<ChatJob> chat(ChatRequest request, ModelInfo model);

    /// These two are for Ollama only.
    [[nodiscard]] JobPtr<Embeddings> embed(EmbedRequest request);
    [[nodiscard]] std::unique_ptr<PullJob> pull();

    /// For when the access that it was given no longer holds: every job of this client fails with `why`, now
    /// or when it would next send.
    void revoke(const Error &why);

signals:
    /// Once for every attempt that was sent, however it ended.
    void callRecorded(const stet::CallRecord &record);

    /// If the request has been recorded as done, its answer has since proved unwanted.
    void callDiscarded(const QString &requestId);

    /// All that is known of the model, whenever that changes.
    void abilitiesFound(const stet::Abilities &abilities);

    /// A way in which Stet makes do with less than it would ask of the server. Each is said once.
    void steppedDown(const QString &concession);

private:
    /// Shares the client's own lifetime.
    [[nodiscard]] std::shared_ptr<Endpoint> endpoint();

    ModelChoice m_choice;
    Catalogue m_catalogue;
    std::unique_ptr<Endpoint> m_endpoint;
};

} // namespace stet
