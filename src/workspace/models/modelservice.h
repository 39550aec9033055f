#pragma once

#include "llm/modelclient.h"
#include "review/continuity/continuitytrial.h"
#include "workspace/models/consent.h"
#include "workspace/models/keys.h"

namespace stet {

/// How the Proofreader reads: with the panel in its one request, or by copy-editing a few sentences at a
/// time.
enum class Proofreading { Batch, CopyEdit };
inline constexpr auto proofreadingNames = enumNames<Proofreading>("batch", "copy-edit");

/// A choice of model as it is typed. What is left empty falls to the settings, then to defaults.
struct ModelRequest {
    std::optional<Provider> provider;
    QString model;
    QString address;
    bool isOffline = false;
};

using ClientPtr = std::shared_ptr<ModelClient>;

/// Which model is chosen, and the clients that reach it. Every client comes from here, so that all obey
/// offline mode and report their calls.
class ModelService final : public QObject {
    Q_OBJECT

public:
    ModelService(Settings &settings, Clock &clock, const Home &home);

    /// The command line's options, which beat the settings until the writer changes those.
    void setOptions(const ModelRequest &options) { m_options = options; }

    /// Saves the choice. Each provider remembers its own model and address.
    void choose(Provider provider, const QString &model, const QString &address);
    [[nodiscard]] bool hasChosen() const;
    [[nodiscard]] Provider provider() const;

    /// Its model is empty if none was named and the provider has no default.
    [[nodiscard]] Result<ModelChoice> choice() const { return resolve(m_options); }
    [[nodiscard]] Result<ModelChoice> resolve(const ModelRequest &request) const;

    /// Whether the chosen model was last seen to be an alias of one that runs elsewhere.
    [[nodiscard]] bool isForwarded() const;
    void setForwarded(const ModelChoice &choice, bool isForwarded);

    /// Whether the model runs on a computer of the writer's own, where requests cost nothing.
    [[nodiscard]] bool isLocal(const ModelChoice &choice) const;

    /// What a trial or the writer has chosen for the model. Until then a local one copy-edits.
    [[nodiscard]] Proofreading proofreadingOf(const ModelChoice &choice) const;
    void setProofreading(const ModelChoice &choice, Proofreading way);

    /// What a trial has shown. Until then only a local model is in doubt.
    [[nodiscard]] ContinuityTrust continuityTrustOf(const ModelChoice &choice) const;
    void setPassedContinuity(const ModelChoice &choice, bool hasPassed);

    /// One of Ollama's, or empty for none.
    [[nodiscard]] QString embeddingModel() const;
    void chooseEmbeddingModel(const QString &model);

    /// Turning it on also stops every request under way.
    [[nodiscard]] bool isOffline() const;
    void setOffline(bool offline);

    /// What offline mode cannot promise for this choice; empty if it is off, or there is nothing.
    [[nodiscard]] QString offlineCaveat(const ModelChoice &choice) const;

    [[nodiscard]] bool allowsPlainKey(const ModelChoice &choice) const;
    void setAllowsPlainKey(const ModelChoice &choice, bool allows);

    /// The ID of an Anthropic workspace, as the writer gave it for this server.
    [[nodiscard]] QString workspaceOf(const ModelChoice &choice) const;
    void setWorkspace(const ModelChoice &choice, const QString &id);

    /// What the server says of the model, with what Stet has found out before. Sends no text.
    [[nodiscard]] JobPtr<ModelInfo> describe(const ModelChoice &choice);

    /// So that it is found out again, as after the server has been upgraded.
    void forgetAbilities(ModelClient &client);

    [[nodiscard]] Keys &keys() { return m_keys; }
    [[nodiscard]] Consent &consent() { return m_consent; }

    /// Fails if the writer's own file of models is broken.
    [[nodiscard]] Result<Catalogue> catalogue() const { return Catalogue::load(m_cataloguePath); }

    /// For the current choice. Null for the built-in checks; fails if no model is named.
    [[nodiscard]] JobPtr<ClientPtr> client();

    /// For any server, with the key that Stet has for it unless one is given.
    [[nodiscard]] JobPtr<ClientPtr> clientFor(const ModelChoice &choice, const QString &key = {});

    /// The embedding model at the server of `client`, where the writer has agreed to send text. Null if none.
    [[nodiscard]] JobPtr<ClientPtr> embeddingClientFor(const ClientPtr &client);

    /// All that the server offers, whichever model `choice` names.
    [[nodiscard]] JobPtr<QList<ListedModel>> listModels(ModelChoice choice, ModelKind kind = ModelKind::Chat,
                                                        const QString &key = {});

    /// Has Ollama fetch the model.
    using DownloadProgress = std::function<void(qint64 completed, qint64 total)>;
    [[nodiscard]] JobPtr<void> download(const ModelChoice &choice, const DownloadProgress &report);

signals:
    /// Also when offline mode changes.
    void choiceChanged();
    void callRecorded(const stet::CallRecord &record);
    void callDiscarded(const QString &requestId);
    void steppedDown(const QString &concession);

private:
    struct Issued {
        std::weak_ptr<ModelClient> client;
        Access access;
    };

    [[nodiscard]] Result<ClientPtr> issue(const ModelChoice &choice, const QString &key);

    Settings &m_settings;
    Clock &m_clock;
    QString m_cataloguePath;
    Keys m_keys;
    Consent m_consent;
    ModelRequest m_options;
    QList<Issued> m_issued;
    ClientPtr m_current; ///< Kept between reviews, with what it has learnt of its model.
};

} // namespace stet
