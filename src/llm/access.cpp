#include "llm/access.h"

#include "base/tr.h"

#include <QHostAddress>

namespace stet {
namespace {

Result<void> checkKey(const ModelChoice &choice, const Access &access)
{
    const QString title = providerTitle(choice.provider);
    if (access.key.isEmpty()) {
        if (!needsKey(choice.provider))
            return {};
        return fail(ErrorCode::BadKey, Tr::tr("There is no API key for %1.").arg(title),
                    Tr::tr("Add one under “Choose a model”, or set %1.").arg(keyVariable(choice.provider)));
    }
    // A line break would let the key write headers of its own.
    const auto isPrintable = [](QChar c) { return c > u' ' && c <= u'~'; };
    if (!std::ranges::all_of(access.workspace, isPrintable)) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("The workspace’s ID holds a space or a character that no ID has."),
                    Tr::tr("Copy it again, with nothing around it."));
    }
    if (!std::ranges::all_of(access.key, isPrintable)) {
        return fail(ErrorCode::BadKey, Tr::tr("The API key holds a space or a character that no key has."),
                    Tr::tr("Copy it again, with nothing around it."));
    }
    for (const Provider other : {Provider::Anthropic, Provider::OpenAi}) {
        if (needsKey(choice.provider) && other != choice.provider
            && resolveBaseUrl(other, {})->host() == choice.baseUrl.host()) {
            return fail(ErrorCode::Forbidden,
                        Tr::tr("Stet will not send a key for %1 to %2.").arg(title, providerTitle(other)),
                        Tr::tr("Check the provider and its address."));
        }
    }
    if (exposesKey(choice.baseUrl) && !access.allowsPlainKey) {
        return fail(ErrorCode::Forbidden,
                    Tr::tr("Stet will not send a key to %1 over plain HTTP, where others could read it.")
                        .arg(choice.baseUrl.host()),
                    Tr::tr("Use an https address, or allow it under “Choose a model”."));
    }
    return {};
}

QString offlineRemedy()
{
    return Tr::tr("Choose a model on this computer, or turn offline mode off.");
}

} // namespace

Result<void> checkAccess(const ModelChoice &choice, const Access &access)
{
    const Result<void> allowed = access.isOffline ? checkOffline(choice) : Result<void>();
    return allowed ? checkKey(choice, access) : allowed;
}

Result<void> checkOffline(const ModelChoice &choice)
{
    if (runsOnThisComputer(choice))
        return {};
    if (isLoopback(choice.baseUrl))
        return fail(forwardedModelError(choice.model));
    return fail(ErrorCode::Forbidden,
                Tr::tr("Stet is in offline mode, and %1 is not this computer.").arg(choice.baseUrl.host()),
                offlineRemedy());
}

Error forwardedModelError(const QString &model)
{
    return {.code = ErrorCode::Forbidden,
            .message = Tr::tr("Stet is in offline mode, and “%1” is a cloud model.").arg(model),
            .remedy = offlineRemedy()};
}

bool exposesKey(const QUrl &url)
{
    return url.scheme() != u"https" && !isLoopback(url);
}

bool isNearby(const QUrl &url)
{
    const QHostAddress address(url.host());
    const auto isIn = [&](const QString &subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    };
    if (address.isNull())
        return !url.host().contains(u'.') || url.host().endsWith(".local");
    return address.isLoopback() || address.isLinkLocal() || address.isUniqueLocalUnicast()
           || isIn("10.0.0.0/8") || isIn("172.16.0.0/12") || isIn("192.168.0.0/16");
}

bool mayRunOnCpu(const ModelChoice &choice)
{
    return !needsKey(choice.provider) && isNearby(choice.baseUrl);
}

int callsAtOnce(const ModelChoice &choice)
{
    return mayRunOnCpu(choice) ? 1 : 3;
}

} // namespace stet
