#include "llm/provider.h"

#include "base/tr.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace stet {
namespace {

/// Reads an address as Ollama's own programs read OLLAMA_HOST.
QUrl ollamaUrl(QString address)
{
    static const QRegularExpression padding(R"(^[\s"']+|[\s"']+$)");
    address.remove(padding);
    const bool hasScheme = address.contains("://");
    if (QHostAddress(address).protocol() == QAbstractSocket::IPv6Protocol)
        address = u'[' + address + u']';
    else if (address.isEmpty() || address.startsWith(u':'))
        address.prepend("127.0.0.1");

    QUrl url(hasScheme ? address : "http://" + address, QUrl::StrictMode);
    if (!url.isValid())
        return url;
    if (!hasScheme && url.port() < 0)
        url.setPort(11434);
    // The variable is also the server's bind address, where these mean "every interface".
    if (url.host() == u"0.0.0.0")
        url.setHost("127.0.0.1");
    else if (url.host() == u"::")
        url.setHost("::1");
    return url;
}

QString ownAddress(Provider provider)
{
    switch (provider) {
    case Provider::Ollama:
        return qEnvironmentVariable("OLLAMA_HOST");
    case Provider::Anthropic:
        return "https://api.anthropic.com";
    case Provider::OpenAi:
        return "https://api.openai.com/v1";
    case Provider::Builtin:
    case Provider::Compatible:
        break;
    }
    return {};
}

} // namespace

QString providerTitle(Provider provider)
{
    switch (provider) {
    case Provider::Builtin:
        return Tr::tr("Built-in checks");
    case Provider::Ollama:
        return "Ollama";
    case Provider::Anthropic:
        return "Anthropic";
    case Provider::OpenAi:
        return "OpenAI";
    case Provider::Compatible:
        break;
    }
    return Tr::tr("Compatible server");
}

Result<QUrl> resolveBaseUrl(Provider provider, const QString &address)
{
    if (provider == Provider::Builtin)
        return QUrl();
    const QString given = address.trimmed().isEmpty() ? ownAddress(provider) : address.trimmed();
    const QString example = provider == Provider::Ollama       ? QString("http://127.0.0.1:11434")
                            : provider == Provider::Compatible ? QString("http://127.0.0.1:8080/v1")
                                                               : ownAddress(provider);
    const QString remedy = Tr::tr("Give an address such as %1.").arg(example);
    if (given.isEmpty() && provider == Provider::Compatible)
        return fail(ErrorCode::BadInput, Tr::tr("A compatible server has no address of its own."), remedy);

    const QUrl url = provider == Provider::Ollama ? ollamaUrl(given) : QUrl(given, QUrl::StrictMode);
    // An address is saved in the settings and shown in errors, where a secret must never be.
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return fail(ErrorCode::BadInput, Tr::tr("A server’s address cannot hold a password or a query."),
                    remedy);
    }
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is not an HTTP address.").arg(given), remedy);
    return url.path() == u"/" ? url.adjusted(QUrl::RemovePath) : url.adjusted(QUrl::StripTrailingSlash);
}

QString keyVariable(Provider provider)
{
    switch (provider) {
    case Provider::Anthropic:
        return "ANTHROPIC_API_KEY";
    case Provider::OpenAi:
        return "OPENAI_API_KEY";
    case Provider::Compatible:
        return "STET_COMPATIBLE_API_KEY";
    case Provider::Builtin:
    case Provider::Ollama:
        break;
    }
    return {};
}

QString keyFromEnvironment(Provider provider)
{
    const QString variable = keyVariable(provider);
    return variable.isEmpty() ? QString() : qEnvironmentVariable(qPrintable(variable)).trimmed();
}

bool needsKey(Provider provider)
{
    return provider == Provider::Anthropic || provider == Provider::OpenAi;
}

bool isLoopback(const QUrl &url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

bool isCloudModelName(const QString &model)
{
    static const QRegularExpression cloudTag(R"(:([^:/]*-)?cloud(:|\s*$))",
                                             QRegularExpression::CaseInsensitiveOption);
    return model.contains(cloudTag);
}

bool runsOnThisComputer(const ModelChoice &choice)
{
    return choice.provider == Provider::Builtin
           || (isLoopback(choice.baseUrl) && !isCloudModelName(choice.model));
}

} // namespace stet
