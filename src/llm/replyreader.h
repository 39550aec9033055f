#pragma once

#include "llm/callaccount.h"
#include "llm/jsonscanner.h"
#include "llm/replyfilter.h"

namespace stet {

/// Turns the bytes of one streamed reply into JSON that obeys its schema, or into the reason why not.
class ReplyReader {
public:
    using Listener = std::function<void(const JsonScanner::Found &)>;

    ReplyReader(const Endpoint &endpoint, const ReplyFormat &format, CallAccount &account, Listener listener);

    void feed(const QByteArray &bytes);

    /// The connection has closed in good order. After this there is an outcome.
    void close(const HttpReply &reply);

    [[nodiscard]] bool hasText() const { return m_textSize > 0; }
    [[nodiscard]] const std::optional<Result<QJsonObject>> &outcome() const { return m_outcome; }

private:
    void readEvent(const QByteArray &event);
    void readText(const QString &text);
    [[nodiscard]] Result<QJsonObject> verdict() const;

    const Endpoint &m_endpoint;
    const ReplyFormat &m_format;
    CallAccount &m_account;
    Listener m_listener;

    EventReader m_events;
    ReplyStream m_stream;
    ReplyFilter m_filter;
    JsonScanner m_scanner;
    qint64 m_streamSize = 0;
    qint64 m_textSize = 0;
    QString m_lastPiece;
    int m_repeats = 0;
    std::optional<Error> m_scanError;
    std::optional<Result<QJsonObject>> m_outcome;
};

} // namespace stet
