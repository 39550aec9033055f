#include "ui/models/sendgate.h"

#include "ui/models/previewdialog.h"

namespace stet {

SendGate::SendGate(const WindowParts &parts) : m_parts(parts), m_models(parts.workspace.models())
{
    // A question about one model is not a question about the next.
    connect(&m_models, &ModelService::choiceChanged, this, &SendGate::reset);
}

void SendGate::showPreview(const Previewer &previewer)
{
    prepare(previewer, [this](const ClientPtr &client, const SendPreview &preview) {
        if (client)
            (new PreviewDialog(client->choice(), preview, &m_parts.window))->open();
        else
            m_parts.status.announce(tr("The built-in checks run on this computer, and send nothing."));
    });
}

void SendGate::prepare(const Previewer &previewer, const Receiver &receive)
{
    m_preview.reset();
    m_client = m_models.client();
    m_client->onFinished(this, [this, previewer, receive](const Result<ClientPtr> &client) {
        if (!client) {
            emit failed(client.error());
        } else if (!*client) {
            receive(nullptr, {});
        } else {
            m_preview = previewer(*client);
            m_preview->onFinished(this,
                                  [this, receive, client = *client](const Result<SendPreview> &preview) {
                                      if (preview)
                                          receive(client, *preview);
                                      else
                                          emit failed(preview.error());
                                  });
        }
    });
}

void SendGate::pass(const Previewer &previewer, const Sender &send, qint64 agreedTokens)
{
    reset();
    prepare(previewer, [this, previewer, send, agreedTokens](const ClientPtr &client,
                                                             const SendPreview &preview) {
        if (const Result<void> allowed = client ? client->permission() : Result<void>(); !allowed) {
            emit failed(allowed.error());
            return;
        }
        const ModelChoice choice = client ? client->choice() : ModelChoice();
        if (runsOnThisComputer(choice) && preview.leavesComputer)
            m_models.setForwarded(choice, true);
        // The writer may have typed on, or chosen another scope, since agreeing.
        const bool isAgreed = preview.inputTokens <= agreedTokens + agreedTokens / 10;
        if (isAgreed || !m_models.consent().isNeeded(choice, preview)) {
            send(client);
            return;
        }
        const auto agree = [this, previewer, send, choice, preview] {
            m_models.consent().give(choice, preview);
            pass(previewer, send, preview.inputTokens);
        };
        m_parts.banners.withdraw("review");
        m_parts.banners.post("consent", {.text = describeSending(choice, preview),
                                         .choices = {{tr("Go Ahead"), agree},
                                                     {tr("Show What Will Be Sent"),
                                                      [this, previewer] { showPreview(previewer); }}}});
    });
}

void SendGate::reset()
{
    m_client.reset();
    m_preview.reset();
    m_parts.banners.withdraw("consent");
}

} // namespace stet
