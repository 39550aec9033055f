#pragma once

#include "llm/modelclient.h"
#include "support/servers/dialect.h"

namespace stet::test {

inline constexpr std::array servedProviders{Provider::Ollama, Provider::Anthropic, Provider::OpenAi,
                                            Provider::Compatible};

/// A provider on loopback. It rejects what the real one would, and answers the rest from a script:
///
///     ModelServer server(Provider::Ollama);
///     server.enqueue(panelAnswer({{"line_editor", {{"very, very calm", "calm"}}}, {"skeptic", {}}}));
///
/// It runs in the test's own event loop, so wait for a child process with waitUntil().
class ModelServer final : public QObject {
public:
    explicit ModelServer(Provider provider = Provider::Ollama);

    /// Its first model.
    [[nodiscard]] ModelChoice choice() const;
    [[nodiscard]] std::shared_ptr<ModelClient> client(Clock &clock, bool isOffline = false) const;
    [[nodiscard]] ServerSetup &setup() { return m_setup; }
    [[nodiscard]] HttpServer &http() { return m_http; }

    void enqueue(const Answer &answer, int times = 1);

    /// Answers once the queue is empty. By default, every advisor has nothing to add.
    void setResponder(std::function<Answer(const Chat &)> responder) { m_responder = std::move(responder); }

    /// Sees each chat request first. If it answers the exchange itself, it returns true.
    using Gate = std::function<bool(const QJsonValue &body, Exchange &exchange)>;
    void setGate(Gate gate) { m_gate = std::move(gate); }

    /// Serves a path that the dialect does not.
    void route(const QString &path, const std::function<void(Exchange &)> &handler);

    void splitEveryByte() { m_splits = true; }

    [[nodiscard]] bool isHolding() const { return !m_held.isEmpty(); }
    void release();

    /// The chat requests that were found in order, and went on to the script.
    [[nodiscard]] const QList<Chat> &chats() const { return m_chats; }

    /// The bodies with which it refused the others.
    [[nodiscard]] const QStringList &rejections() const { return m_rejections; }

    /// The length of the stream for this answer, but for the digits of its token counts.
    [[nodiscard]] qsizetype streamSize(const Answer &answer) const;

private:
    void handle(Exchange &exchange);
    void handleChat(Exchange &exchange);
    void answer(Exchange &exchange, const Answer &answer, qsizetype chatIndex);
    void finishStream(Exchange &exchange, const Answer &answer, QByteArray bytes) const;
    void hold(Exchange &exchange, std::function<void()> resume);
    [[nodiscard]] QByteArray textEvents(const QString &text) const;

    Provider m_provider;
    ServerSetup m_setup;
    std::unique_ptr<Dialect> m_dialect;
    QList<Answer> m_script;
    Gate m_gate;
    std::function<Answer(const Chat &)> m_responder;
    QHash<QString, std::function<void(Exchange &)>> m_routes;
    QList<std::function<void()>> m_held;
    QList<Chat> m_chats;
    QStringList m_rejections;
    bool m_splits = false;
    HttpServer m_http;
};

/// Every advisor in the chat has nothing to add.
[[nodiscard]] Answer nothingToAdd(const Chat &chat);

} // namespace stet::test
