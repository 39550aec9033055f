#include "llm/http/httpjob.h"

#include "base/tr.h"

#include <QNetworkReply>

namespace stet {

HttpJob::HttpJob(Clock &clock, QNetworkReply *reply, std::chrono::seconds patience, Sink sink)
    : m_reply(reply), m_sink(std::move(sink)), m_silence(clock, [this] {
          abandon({.code = ErrorCode::Transient,
                   .message = Tr::tr("The server sent nothing for %1 seconds.").arg(m_patience.count())});
      })
{
    m_reply->setReadBufferSize(largestReply);
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpJob::read);
    connect(m_reply, &QNetworkReply::finished, this, &HttpJob::conclude);
    // Qt holds back readyRead() while more is on its way, and does not keep to the buffer's size. A stream
    // that never pauses would fill the memory unseen.
    m_drain.callOnTimeout(this, &HttpJob::read);
    m_drain.start(std::chrono::milliseconds(100));
    setPatience(patience);
}

HttpJob::HttpJob(Clock &clock, Error refusal) : m_silence(clock, {})
{
    finish(fail(std::move(refusal)));
}

HttpJob::~HttpJob()
{
    release();
}

void HttpJob::setPatience(std::chrono::seconds patience)
{
    m_patience = patience;
    if (m_reply)
        m_silence.start(patience);
}

void HttpJob::read()
{
    m_answer.status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (m_reply->bytesAvailable() == 0)
        return;
    m_silence.start(m_patience);
    if (m_sink && m_answer.isSuccess()) {
        m_sink(m_reply->readAll());
    } else if (m_answer.body.append(m_reply->readAll()).size() > largestReply) {
        abandon({.code = ErrorCode::BadReply,
                 .message = Tr::tr("The server’s answer is larger than %1 MB.").arg(largestReply >> 20)});
    }
}

void HttpJob::conclude()
{
    read();
    if (!m_reply)
        return;
    // QNetworkReply also calls a failing status an error, but that is an answer like any other.
    const bool hasFailingStatus = m_answer.status != 0 && !m_answer.isSuccess();
    if (m_reply->error() != QNetworkReply::NoError && !hasFailingStatus) {
        abandon(networkError());
        return;
    }
    for (const auto &[name, value] : m_reply->rawHeaderPairs())
        m_answer.headers.insert(name.toLower(), value);
    release();
    finish(std::move(m_answer));
}

void HttpJob::abandon(Error error)
{
    release();
    finish(fail(std::move(error)));
}

void HttpJob::release()
{
    m_drain.stop();
    m_silence.stop();
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this); // abort() emits finished() before it returns.
        reply->abort();
        reply->deleteLater();
    }
}

Error HttpJob::networkError() const
{
    switch (m_reply->error()) {
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::TemporaryNetworkFailureError:
    case QNetworkReply::ProxyConnectionClosedError:
        break;
    default:
        if (m_answer.status == 0)
            return {.code = ErrorCode::Unreachable, .message = m_reply->errorString()};
    }
    return {.code = ErrorCode::Transient,
            .message = Tr::tr("The connection was lost before the reply was complete.")};
}

} // namespace stet
