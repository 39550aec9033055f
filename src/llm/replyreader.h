#pragma once

#include "llm/callaccount.h"
#include "llm/json/jsonscanner.h"
#include "llm/replyfilter.h"

namespace stet {

/// Turns the bytes of one streamed reply into the reply that was asked for, or into the reason why not.
class ReplyReader {
public:
    struct Listener {
        std::function<void(const QString &)> onText;             ///< For a request without a schema.
        std::function<void(const JsonScanner::Found &)> onValue; ///< For one with.
    };

    ReplyReader(const Endpoint &endpoint, const ChatRequest &request, CallAccount &account,
                Listener listener);

    void feed(const QByteArray &bytes);

    /// The connection has closed in good order. After this there is an outcome.
    void close(const HttpReply &reply);

    [[nodiscard]] bool hasText() const { return m_textSize > 0; }
    [[nodiscard]] bool hasThought() const
    {
        return !m_stream.thoughts.trimmed().isEmpty() || m_filter.hasThought();
    }
    [[nodiscard]] bool hasAnswered() const { return m_hasAnswered; }

    /// What the server complained of inside the stream.
    [[nodiscard]] const std::optional<Fault> &fault() const { return m_stream.fault; }
    [[nodiscard]] const std::optional<Result<ModelReply>> &outcome() const { return m_outcome; }

private:
    void readEvent(const QByteArray &event);
    void readText(const QString &text);
    void passOn(const QString &piece);
    void conclude();
    [[nodiscard]] Result<QJsonObject> checkedObject() const;
    [[nodiscard]] Result<ModelReply> verdict() const;

    const Endpoint &m_endpoint;
    const ChatRequest &m_request;
    CallAccount &m_account;
    Listener m_listener;

    EventReader m_events;
    ReplyStream m_stream;
    ReplyFilter m_filter;
    JsonScanner m_scanner;
    QString m_text; ///< Of a reply without a schema.
    qint64 m_streamSize = 0;
    qint64 m_textSize = 0;
    QString m_lastPiece;
    int m_repeats = 0;
    bool m_hasAnswered = false; ///< With more than thoughts.
    std::optional<Error> m_scanError;
    std::optional<Result<ModelReply>> m_outcome;
};

} // namespace stet
