#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Stands between a command and the model. Where the writer's consent is needed, it first says where the text
/// would go, how much of it, and at what cost.
class SendGate final : public QObject {
    Q_OBJECT

public:
    /// Gives what would be sent at that moment. It is asked again once the writer has agreed.
    using Previewer = std::function<JobPtr<SendPreview>(const ClientPtr &)>;

    /// The client is null if only the built-in checks are chosen.
    using Sender = std::function<void(const ClientPtr &)>;

    explicit SendGate(const WindowParts &parts);

    /// Ends in a call of `send`, in failed(), or in a question to the writer. A later request replaces it.
    void request(const Previewer &previewer, const Sender &send) { pass(previewer, send, 0); }
    void showPreview(const Previewer &previewer);

signals:
    void failed(const stet::Error &error);

private:
    using Receiver = std::function<void(const ClientPtr &, const SendPreview &)>;

    void prepare(const Previewer &previewer, const Receiver &receive);
    void pass(const Previewer &previewer, const Sender &send, qint64 agreedTokens);
    void reset();

    const WindowParts &m_parts;
    ModelService &m_models;
    JobPtr<ClientPtr> m_client;
    JobPtr<SendPreview> m_preview;
};

} // namespace stet
