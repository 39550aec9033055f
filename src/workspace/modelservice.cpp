#include "workspace/modelservice.h"

namespace stet {
namespace {

const Setting<QString> providerSetting{"model/provider"};

Setting<QString> settingOf(Provider provider, const QString &name)
{
    return {providerNames[provider] + u'/' + name};
}

} // namespace

ModelService::ModelService(Settings &settings, Clock &clock) : m_settings(settings), m_clock(clock) {}

Result<ModelChoice> ModelService::resolve(const ModelRequest &request) const
{
    const Provider provider = request.provider.value_or(
        providerNames.parse(m_settings.get(providerSetting)).value_or(Provider::Builtin));
    if (provider == Provider::Builtin)
        return ModelChoice();
    const auto orSaved = [&](const QString &given, const QString &name) {
        return given.isEmpty() ? m_settings.get(settingOf(provider, name)) : given;
    };
    const QString model = orSaved(request.model, "model");
    return resolveBaseUrl(provider, orSaved(request.address, "address")).map([&](const QUrl &url) {
        return ModelChoice{provider, model.isEmpty() ? defaultModel(provider) : model, url};
    });
}

void ModelService::choose(Provider provider, const QString &model, const QString &address)
{
    m_settings.set(providerSetting, providerNames[provider]);
    m_settings.set(settingOf(provider, "model"), model);
    m_settings.set(settingOf(provider, "address"), address);
    m_options = {.isOffline = m_options.isOffline};
    emit choiceChanged();
}

Result<std::shared_ptr<ModelClient>> ModelService::client()
{
    const auto chosen = choice();
    if (!chosen)
        return fail(chosen.error());
    if (chosen->provider == Provider::Builtin)
        return nullptr;
    if (chosen->model.isEmpty())
        return fail(ErrorCode::BadInput, tr("No model is named for %1.").arg(providerTitle(chosen->provider)),
                    tr("Choose one in the window, or give --model."));
    if (!m_client || m_client->choice() != *chosen)
        m_client = clientFor(*chosen);
    return m_client;
}

std::shared_ptr<ModelClient> ModelService::clientFor(const ModelChoice &choice)
{
    auto made = std::make_shared<ModelClient>(
        m_clock, choice,
        Access{.key = keyFromEnvironment(choice.provider), .isOffline = m_options.isOffline});
    connect(made.get(), &ModelClient::callRecorded, this, &ModelService::callRecorded);
    return made;
}

} // namespace stet
