#include "llm/pulljob.h"

#include "base/tr.h"
#include "llm/endpoint.h"
#include "llm/json/jsonvalues.h"

namespace stet {

PullJob::PullJob(std::shared_ptr<Endpoint> endpoint) : m_endpoint(std::move(endpoint))
{
    Q_ASSERT(m_endpoint->choice.provider == Provider::Ollama);
    if (m_endpoint->access.isOffline) {
        finish(fail(ErrorCode::Forbidden, Tr::tr("Models cannot be downloaded in offline mode."),
                    Tr::tr("Turn it off for as long as the download takes.")));
        return;
    }
    const HttpRequest request{.path = "/api/pull",
                              .body = toBytes({{"model", m_endpoint->choice.model}}),
                              .patience = std::chrono::minutes(10)}; // Checking a large file is silent.
    m_http = m_endpoint->transport.send(request, [this](const QByteArray &bytes) { read(bytes); });
    m_http->onFinished(this, [this](const Result<HttpReply> &reply) { close(reply); });
}

PullJob::~PullJob() = default;

void PullJob::read(const QByteArray &bytes)
{
    if (isFinished())
        return;
    for (const QByteArray &line : m_lines.feed(bytes))
        readLine(line);
    if (m_lines.pendingBytes() > largestReply)
        finish(fail(strangeServerError(m_endpoint->choice, 200)));
}

void PullJob::readLine(const QByteArray &line)
{
    const QJsonValue event = parseObject(line).value_or(QJsonObject());
    if (event[u"error"].isString()) {
        giveUp(event[u"error"].toString());
    } else if (event[u"status"].toString() == u"success") {
        finish({});
    } else if (const qint64 total = std::min(event[u"total"].toInteger(), qint64(1) << 44); total > 0) {
        m_layers[event[u"digest"].toString()] = {
            std::clamp<qint64>(event[u"completed"].toInteger(), 0, total), total};
        Layer sum;
        for (const Layer &layer : std::as_const(m_layers))
            sum = {sum.completed + layer.completed, sum.total + layer.total};
        emit progressed(sum.completed, sum.total);
    }
}

void PullJob::close(const Result<HttpReply> &reply)
{
    readLine(m_lines.finish());
    if (!reply)
        finish(fail(m_endpoint->explain(reply.error())));
    else if (reply->isSuccess())
        giveUp(Tr::tr("it stopped before the end"));
    else
        giveUp(m_endpoint->faultOf(*reply).detail);
}

void PullJob::giveUp(const QString &detail)
{
    finish(
        fail(ErrorCode::Rejected,
             Tr::tr("“%1” could not be downloaded (%2).").arg(m_endpoint->choice.model, presentable(detail)),
             Tr::tr("Check its name, your connection and the free space on the disk.")));
}

} // namespace stet
