#pragma once

#include "llm/modelclient.h"
#include "workspace/settings.h"

namespace stet {

/// A choice of model as it is typed. What is left empty falls to the settings, then to defaults.
struct ModelRequest {
    std::optional<Provider> provider;
    QString model;
    QString address;
    bool isOffline = false;
};

/// Which model is chosen, and the client that reaches it.
class ModelService final : public QObject {
    Q_OBJECT

public:
    ModelService(Settings &settings, Clock &clock);

    /// The command line's options, which beat the settings until choose() is called.
    void setOptions(const ModelRequest &options) { m_options = options; }

    /// Saves the choice. Each provider remembers its own model and address.
    void choose(Provider provider, const QString &model, const QString &address);

    /// Its model is empty if none was named and the provider has no default.
    [[nodiscard]] Result<ModelChoice> choice() const { return resolve(m_options); }
    [[nodiscard]] Result<ModelChoice> resolve(const ModelRequest &request) const;

    /// For the current choice. Null for the built-in checks; fails if no model is named.
    [[nodiscard]] Result<std::shared_ptr<ModelClient>> client();

    /// For any server, to list its models.
    [[nodiscard]] std::shared_ptr<ModelClient> clientFor(const ModelChoice &choice);

signals:
    void choiceChanged();
    void callRecorded(const stet::CallRecord &record);

private:
    Settings &m_settings;
    Clock &m_clock;
    ModelRequest m_options;
    std::shared_ptr<ModelClient> m_client;
};

} // namespace stet
