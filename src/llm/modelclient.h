#pragma once

#include "base/retryjob.h"
#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

class Adapter;
class CallQueue;
class ChatJob;
class Transport;

/// What a client may do.
struct Access {
    QString key;
    bool isOffline = false;      ///< Nothing may leave this computer.
    bool allowsPlainKey = false; ///< The writer has agreed to send the key to this address unencrypted.
};

struct ListedModel {
    QString name;
    QString title;    ///< The provider's name for people, if it has one.
    qint64 bytes = 0; ///< Its size on this computer, if it is here.
    bool isForwarded = false;

    friend bool operator==(const ListedModel &, const ListedModel &) = default;
};

enum class ModelKind { Chat, Embedding };

/// The one path to a model. Offline mode, the care of keys, retries and the call record all live
/// behind it. Make it with std::make_shared: its jobs keep it alive.
class ModelClient final : public QObject, public std::enable_shared_from_this<ModelClient> {
    Q_OBJECT

public:
    /// `choice` names a server, so its provider is not Provider::Builtin.
    ModelClient(Clock &clock, ModelChoice choice, Access access = {}, Catalogue catalogue = {});
    ~ModelClient() override;

    [[nodiscard]] const ModelChoice &choice() const { return m_choice; }

    /// The provider's own list, with all its pages. It also tells whether a key works. Sends no text.
    [[nodiscard]] JobPtr<QList<ListedModel>> listModels(ModelKind kind = ModelKind::Chat);

    /// The chosen model's limits: from a local server if it will say, else from the catalogue. Sends no
    /// text, and fails only if offline mode forbids the model.
    [[nodiscard]] JobPtr<ModelInfo> describe();

    /// `model` is what describe() gave.
    [[nodiscard]] std::unique_ptr<ChatJob> chat(ChatRequest request, ModelInfo model);

signals:
    /// Once for every attempt that was sent, however it ended.
    void callRecorded(const stet::CallRecord &record);

private:
    friend class ChatAttempt;
    friend class ChatJob;

    Clock &m_clock;
    ModelChoice m_choice;
    Catalogue m_catalogue;
    std::unique_ptr<Transport> m_transport;
    std::unique_ptr<Adapter> m_adapter;
    std::unique_ptr<CallQueue> m_queue;
    std::optional<ModelInfo> m_described;
};

} // namespace stet
