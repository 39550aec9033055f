#include "llm/http/transport.h"

#include <QNetworkProxy>

namespace stet {

Transport::Transport(Clock &clock, ModelChoice choice, Access access, HttpHeaders headers)
    : m_clock(clock), m_choice(std::move(choice)), m_access(std::move(access)), m_headers(std::move(headers))
{
    // Qt would follow a redirect to any host, with the key and the text.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (m_access.isOffline || isNearby(m_choice.baseUrl))
        m_network.setProxy(QNetworkProxy::NoProxy);
}

std::unique_ptr<HttpJob> Transport::send(const HttpRequest &request, HttpJob::Sink sink)
{
    if (const Result<void> allowed = permission(); !allowed)
        return std::make_unique<HttpJob>(m_clock, allowed.error());

    QUrl url = m_choice.baseUrl;
    url.setPath(request.isFromRoot ? request.path : url.path() + request.path);
    if (!request.query.isEmpty())
        url.setQuery(request.query);
    QNetworkRequest message(url);
    message.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("Stet/" STET_VERSION));
    for (const auto &[name, value] : std::as_const(m_headers))
        message.setRawHeader(name, value);
    if (!request.body.isEmpty())
        message.setHeader(QNetworkRequest::ContentTypeHeader, QByteArray("application/json"));

    QNetworkReply *reply =
        request.body.isEmpty() ? m_network.get(message) : m_network.post(message, request.body);
    auto job = std::make_unique<HttpJob>(m_clock, reply, request.patience, std::move(sink));
    m_underWay.removeAll(nullptr);
    m_underWay.append(job.get());
    return job;
}

Result<void> Transport::permission() const
{
    return m_shutBy ? fail(*m_shutBy) : checkAccess(m_choice, m_access);
}

void Transport::shut(const Error &why)
{
    m_shutBy = why;
    for (HttpJob *job : std::as_const(m_underWay)) {
        if (job)
            job->abandon(why);
    }
}

QString Transport::withoutKey(QString text) const
{
    // Servers that want no key are often given a letter or two, which are no secret and are in every word.
    constexpr qsizetype shortestSecret = 5;
    return m_access.key.size() < shortestSecret ? text : text.replace(m_access.key, "[key]");
}

} // namespace stet
