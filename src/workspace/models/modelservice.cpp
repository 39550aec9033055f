#include "workspace/models/modelservice.h"

#include "base/chainedjob.h"
#include "base/resultcache.h"
#include "llm/pulljob.h"
#include "workspace/settings/settings.h"

#include <QDir>
#include <QFileInfo>

namespace stet {
namespace {

const Setting<QString> providerSetting{"model/provider"};
const Setting<bool> offlineSetting{"model/offline", false};
const Setting<QString> embeddingSetting{"ollama/embeddingModel"};
const Setting<QStringList> forwardedSetting{"ollama/forwardedModels"};
const Setting<QStringList> plainKeySetting{"model/accountsOverPlainHttp"};

Setting<QString> settingOf(Provider provider, const QString &name)
{
    return {providerNames[provider] + u'/' + name};
}

/// The models for which this way has been chosen.
Setting<QStringList> proofreadingSetting(Proofreading way)
{
    return {"proofreading/" + proofreadingNames[way]};
}

const Setting<QStringList> passedContinuitySetting{"continuity/passed"};
const Setting<QStringList> failedContinuitySetting{"continuity/failed"};

/// Names and addresses hold characters that a key may not.
Setting<QString> settingFor(const QString &group, const QString &subject)
{
    return {group + u'/' + QString::fromLatin1(fingerprint({subject}))};
}

Setting<QString> abilitiesSetting(const ModelChoice &choice)
{
    return settingFor("abilities", providerNames[choice.provider] + u' ' + choice.baseUrl.toString() + u' '
                                       + choice.model);
}

QString fullNameOf(const ModelChoice &choice)
{
    return providerNames[choice.provider] + u'/' + choice.model;
}

Provider savedProvider(const Settings &settings)
{
    return providerNames.parse(settings.get(providerSetting)).value_or(Provider::Builtin);
}

} // namespace

ModelService::ModelService(Settings &settings, Clock &clock, const Home &home)
    : m_settings(settings),
      m_clock(clock),
      m_cataloguePath(QFileInfo(home.settingsFile).dir().filePath("models.json")),
      m_keys(settings),
      m_consent(settings)
{
}

void ModelService::choose(Provider provider, const QString &model, const QString &address)
{
    m_settings.set(providerSetting, providerNames[provider]);
    m_settings.set(settingOf(provider, "model"), model);
    m_settings.set(settingOf(provider, "address"), address);
    m_options = {.isOffline = m_options.isOffline};
    emit choiceChanged();
}

bool ModelService::hasChosen() const
{
    return m_options.provider || !m_settings.get(providerSetting).isEmpty();
}

Provider ModelService::provider() const
{
    return m_options.provider.value_or(savedProvider(m_settings));
}

Result<ModelChoice> ModelService::resolve(const ModelRequest &request) const
{
    const Provider provider = request.provider.value_or(savedProvider(m_settings));
    if (provider == Provider::Builtin)
        return ModelChoice();
    const auto orSaved = [&](const QString &given, const QString &name) {
        return given.isEmpty() ? m_settings.get(settingOf(provider, name)) : given;
    };
    QString model = orSaved(request.model, "model");
    if (model.isEmpty())
        model = catalogue().value_or(Catalogue()).defaultModel(provider);
    return resolveBaseUrl(provider, orSaved(request.address, "address")).map([&](const QUrl &url) {
        return ModelChoice{provider, model, url};
    });
}

bool ModelService::isForwarded() const
{
    const auto chosen = choice();
    return chosen && chosen->provider == Provider::Ollama
           && (isCloudModelName(chosen->model) || m_settings.get(forwardedSetting).contains(chosen->model));
}

void ModelService::setForwarded(const ModelChoice &choice, bool isForwarded)
{
    if (choice.provider == Provider::Ollama
        && m_settings.setMember(forwardedSetting, choice.model, isForwarded))
        emit choiceChanged();
}

bool ModelService::isLocal(const ModelChoice &choice) const
{
    const bool isAlias =
        choice.provider == Provider::Ollama && m_settings.get(forwardedSetting).contains(choice.model);
    // An Ollama on another of the writer's computers runs the same small models, at no cost.
    return choice.provider == Provider::Ollama
               ? !isAlias && !isCloudModelName(choice.model)
               : choice.provider == Provider::Compatible && isLoopback(choice.baseUrl);
}

Proofreading ModelService::proofreadingOf(const ModelChoice &choice) const
{
    for (const Proofreading way : {Proofreading::Batch, Proofreading::CopyEdit}) {
        if (m_settings.get(proofreadingSetting(way)).contains(fullNameOf(choice)))
            return way;
    }
    return isLocal(choice) ? Proofreading::CopyEdit : Proofreading::Batch;
}

void ModelService::setProofreading(const ModelChoice &choice, Proofreading way)
{
    for (const Proofreading each : {Proofreading::Batch, Proofreading::CopyEdit})
        m_settings.setMember(proofreadingSetting(each), fullNameOf(choice), each == way);
}

ContinuityTrust ModelService::continuityTrustOf(const ModelChoice &choice) const
{
    if (m_settings.get(failedContinuitySetting).contains(fullNameOf(choice)))
        return ContinuityTrust::Failed;
    return isLocal(choice) && !m_settings.get(passedContinuitySetting).contains(fullNameOf(choice))
               ? ContinuityTrust::Untried
               : ContinuityTrust::Trusted;
}

void ModelService::setPassedContinuity(const ModelChoice &choice, bool hasPassed)
{
    m_settings.setMember(passedContinuitySetting, fullNameOf(choice), hasPassed);
    m_settings.setMember(failedContinuitySetting, fullNameOf(choice), !hasPassed);
}

QString ModelService::embeddingModel() const
{
    return m_settings.get(embeddingSetting);
}

void ModelService::chooseEmbeddingModel(const QString &model)
{
    m_settings.set(embeddingSetting, model);
}

bool ModelService::isOffline() const
{
    return m_options.isOffline || m_settings.get(offlineSetting);
}

void ModelService::setOffline(bool offline)
{
    if (offline == isOffline())
        return;
    m_options.isOffline = false;
    m_settings.set(offlineSetting, offline);
    if (offline) {
        for (const Issued &issued : std::exchange(m_issued, {})) {
            if (const ClientPtr client = issued.client.lock())
                client->revoke(
                    {ErrorCode::Forbidden, tr("The request was stopped when offline mode was turned on.")});
        }
    }
    emit choiceChanged();
}

QString ModelService::offlineCaveat(const ModelChoice &choice) const
{
    if (!isOffline() || choice.provider == Provider::Ollama || !isLoopback(choice.baseUrl))
        return {};
    return tr("In offline mode Stet talks only to this computer, but the server here may forward your text "
              "where Stet cannot see.");
}

bool ModelService::allowsPlainKey(const ModelChoice &choice) const
{
    return m_settings.get(plainKeySetting).contains(accountOf(choice));
}

void ModelService::setAllowsPlainKey(const ModelChoice &choice, bool allows)
{
    m_settings.setMember(plainKeySetting, accountOf(choice), allows);
}

QString ModelService::workspaceOf(const ModelChoice &choice) const
{
    return m_settings.get(settingFor("workspaces", accountOf(choice)));
}

void ModelService::setWorkspace(const ModelChoice &choice, const QString &id)
{
    m_settings.set(settingFor("workspaces", accountOf(choice)), id.trimmed());
}

JobPtr<ModelInfo> ModelService::describe(const ModelChoice &choice)
{
    return chain<ClientPtr, ModelInfo>(clientFor(choice),
                                       [](const ClientPtr &client) { return client->describe(); });
}

void ModelService::forgetAbilities(ModelClient &client)
{
    m_settings.set(abilitiesSetting(client.choice()), {});
    client.assume({});
}

JobPtr<ClientPtr> ModelService::client()
{
    const auto chosen = choice();
    if (!chosen)
        return ready<ClientPtr>(fail(chosen.error()));
    if (chosen->provider == Provider::Builtin)
        return ready<ClientPtr>(nullptr);
    if (chosen->model.isEmpty()) {
        return ready<ClientPtr>(fail(ErrorCode::BadInput,
                                     tr("No model is named for %1.").arg(providerTitle(chosen->provider)),
                                     tr("Choose one in the window, or give --model.")));
    }
    return mapped<ClientPtr, ClientPtr>(clientFor(*chosen), [this](const Result<ClientPtr> &made) {
        m_current = made.value_or(nullptr);
        return made;
    });
}

JobPtr<ClientPtr> ModelService::clientFor(const ModelChoice &choice, const QString &key)
{
    return mapped<QString, ClientPtr>(key.isEmpty() ? m_keys.find(choice) : ready<QString>(key),
                                      [this, choice](const Result<QString> &found) {
                                          return found.and_then(
                                              [&](const QString &secret) { return issue(choice, secret); });
                                      });
}

JobPtr<ClientPtr> ModelService::embeddingClientFor(const ClientPtr &client)
{
    const QString model = embeddingModel();
    if (!client || client->choice().provider != Provider::Ollama || model.isEmpty()
        || isCloudModelName(model))
        return ready<ClientPtr>(nullptr);
    return clientFor({Provider::Ollama, model, client->choice().baseUrl});
}

JobPtr<QList<ListedModel>> ModelService::listModels(ModelChoice choice, ModelKind kind, const QString &key)
{
    choice.model.clear(); // Offline mode would refuse a cloud model even a look at the others.
    return chain<ClientPtr, QList<ListedModel>>(
        clientFor(choice, key), [kind](const ClientPtr &client) { return client->listModels(kind); });
}

JobPtr<void> ModelService::download(const ModelChoice &choice, const DownloadProgress &report)
{
    return chain<ClientPtr, void>(clientFor(choice), [report](const ClientPtr &client) {
        std::unique_ptr<PullJob> pull = client->pull();
        connect(pull.get(), &PullJob::progressed, pull.get(), report);
        return pull;
    });
}

Result<ClientPtr> ModelService::issue(const ModelChoice &choice, const QString &key)
{
    Access access{.key = key,
                  .isOffline = isOffline(),
                  .allowsPlainKey = allowsPlainKey(choice),
                  .workspace = workspaceOf(choice)};
    if (choice.provider == Provider::Anthropic && access.workspace.isEmpty())
        access.workspace = qEnvironmentVariable("ANTHROPIC_WORKSPACE_ID");
    m_issued.removeIf([](const Issued &issued) { return issued.client.expired(); });
    ClientPtr neighbour;
    for (const Issued &issued : std::as_const(m_issued)) {
        ClientPtr client = issued.client.lock();
        if (client->choice() == choice && issued.access == access)
            return client;
        if (accountOf(client->choice()) == accountOf(choice))
            neighbour = std::move(client);
    }
    return catalogue().map([&](const Catalogue &known) {
        auto client = std::make_shared<ModelClient>(m_clock, choice, access, known, neighbour.get());
        connect(client.get(), &ModelClient::callRecorded, this, &ModelService::callRecorded);
        connect(client.get(), &ModelClient::callDiscarded, this, &ModelService::callDiscarded);
        connect(client.get(), &ModelClient::steppedDown, this, &ModelService::steppedDown);
        const Setting<QString> remembered = abilitiesSetting(choice);
        client->assume(Abilities::unpack(m_settings.get(remembered)));
        connect(client.get(), &ModelClient::abilitiesFound, this,
                [this, remembered](const Abilities &found) { m_settings.set(remembered, found.pack()); });
        m_issued.append({client, access});
        return client;
    });
}

} // namespace stet
