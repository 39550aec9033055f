#pragma once

#include "base/clock.h"

#include <QHash>
#include <QTimer>

class QNetworkReply;

namespace stet {

/// The most that one reply may hold, as a body or as the text of a stream.
inline constexpr qsizetype largestReply = 8 << 20;

struct HttpReply {
    int status = 0;
    QHash<QByteArray, QByteArray> headers; ///< Names are in lower case.
    QByteArray body;                       ///< Empty if it went to a sink.

    [[nodiscard]] bool isSuccess() const { return status / 100 == 2; }
};

/// One exchange with a server. It fails only if no whole answer comes: a status is the caller's to judge.
class HttpJob final : public Job<HttpReply> {
public:
    /// Takes the body of a successful reply as it arrives. It must not destroy the job.
    using Sink = std::function<void(const QByteArray &)>;

    /// Takes over `reply`, and gives up when it has been silent for as long as `patience`.
    HttpJob(Clock &clock, QNetworkReply *reply, std::chrono::seconds patience, Sink sink);

    /// A request that was not sent.
    HttpJob(Clock &clock, Error refusal);
    ~HttpJob() override;

    void setPatience(std::chrono::seconds patience);

    /// Closes the connection, and fails with `error`.
    void abandon(Error error);

private:
    void read();
    void conclude();
    void release();
    [[nodiscard]] Error networkError() const;

    QNetworkReply *m_reply = nullptr;
    Sink m_sink;
    HttpReply m_answer;
    std::chrono::seconds m_patience{};
    Alarm m_silence;
    QTimer m_drain;
};

} // namespace stet
