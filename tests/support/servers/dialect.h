#pragma once

#include "llm/callrecord.h"
#include "support/servers/answers.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet::test {

struct ServedModel {
    QString name;
    qint64 contextTokens = 131072;
    bool embeds = false;
    bool isCloudAlias = false;
    bool hasTools = true;
    bool thinks = false;
};

/// What a server has. A test may change it at any time.
struct ServerSetup {
    bool hasLogProbabilities = false; ///< At a compatible server, which otherwise rejects them.
    QList<ServedModel> models;
    QString key;                   ///< Empty if it takes requests without one.
    QStringList extraParameters;   ///< Accepted by a compatible server.
    QString version = "0.40.16";   ///< Ollama's.
    QStringList unknownParameters; ///< Rejected by OpenAI's server, as for an older model.
    bool describesModels = true;   ///< Else the routes that tell a model's context are missing.
    qsizetype pageSize = 100;
    std::function<QList<double>(const QString &text)> embedding; ///< In place of a vector that means nothing.

    [[nodiscard]] const ServedModel *find(const QString &name) const;
};

struct Response {
    int status = 200;
    QJsonObject body;
};

/// A chat request as the server understood it.
struct Chat {
    QJsonObject body;
    QByteArray rawBody;
    QString prompt;      ///< All its text, in order.
    QStringList results; ///< Of tools, in order.
    TokenCounts tokens;

    [[nodiscard]] bool offersTools() const { return body.contains(u"tools"); }

    /// The advisors whom it briefs, in order.
    [[nodiscard]] QStringList advisors() const;
    [[nodiscard]] qsizetype threads() const;
};

/// One provider's side of the wire, written from its documentation and sharing no code with Stet's adapters.
class Dialect {
public:
    explicit Dialect(const ServerSetup &setup) : m_setup(setup) {}
    virtual ~Dialect() = default;

    [[nodiscard]] virtual QString chatPath() const = 0;
    [[nodiscard]] virtual QByteArray contentType() const { return "text/event-stream"; }

    /// Why the real server would refuse any request with these headers.
    [[nodiscard]] virtual std::optional<Response> checkHeaders(const Headers &headers) const;

    /// Fills in the chat's prompt and input tokens, or says why the real server would refuse it.
    [[nodiscard]] virtual std::optional<Response> readChat(Chat &chat) const = 0;

    /// A reply is about to stream, which is when a cache is read and written.
    virtual void useCache(Chat & /*chat*/) {}

    /// Any route but chat's.
    [[nodiscard]] virtual Response serve(const Request &request) const = 0;
    [[nodiscard]] virtual Response describe(Trouble trouble) const = 0;

    [[nodiscard]] virtual QByteArray opening(const TokenCounts &tokens) const = 0;
    [[nodiscard]] virtual QByteArray thoughtEvent(const QString & /*thoughts*/) const { return {}; }
    [[nodiscard]] virtual QByteArray textEvent(const QString &text) const = 0;
    [[nodiscard]] virtual QByteArray closing(Ending ending, const TokenCounts &tokens) const = 0;

    /// In place of closing(), for a reply that ends in calls to tools.
    [[nodiscard]] virtual QByteArray callsAndClosing(const QList<ScriptedCall> &calls,
                                                     const Chat &chat) const = 0;

protected:
    [[nodiscard]] const ServerSetup &setup() const { return m_setup; }

private:
    const ServerSetup &m_setup;
};

[[nodiscard]] std::unique_ptr<Dialect> makeAnthropicDialect(const ServerSetup &setup);
[[nodiscard]] std::unique_ptr<Dialect> makeCompatibleDialect(const ServerSetup &setup);
[[nodiscard]] std::unique_ptr<Dialect> makeOllamaDialect(const ServerSetup &setup);
[[nodiscard]] std::unique_ptr<Dialect> makeOpenAiDialect(const ServerSetup &setup);

[[nodiscard]] QByteArray toJson(const QJsonObject &object);
[[nodiscard]] QList<QJsonValue> itemsOf(const QJsonValue &array);

/// The servers' own count: a token for every four bytes.
[[nodiscard]] qint64 countTokens(const QString &text);

/// What the definitions of a request's tools add to its prompt.
[[nodiscard]] qint64 countToolTokens(const QJsonValue &body);

/// The first field of `object` that is not among `known`, or nothing.
[[nodiscard]] QString unknownField(const QJsonValue &object, const QStringList &known);

/// What a hosted provider has against a schema, or nothing.
[[nodiscard]] QString strictSchemaFault(const QJsonValue &schema);

/// What any provider has against a tool's name and schema, or nothing.
[[nodiscard]] QString toolFault(const QJsonValue &name, const QJsonValue &schema);

/// No two calls of one conversation have the same id.
[[nodiscard]] QString callId(const Chat &chat, qsizetype index);

/// A hosted provider's prompt cache: an entry is an exact prefix, and exists only where a request marked one.
class PromptCache {
public:
    explicit PromptCache(qint64 shortestPrefix) : m_shortestPrefix(shortestPrefix) {}

    /// `settings` is whatever else must be the same for a hit. `marked` are the prefixes that end at a mark.
    void use(const QByteArray &settings, const QStringList &marked, TokenCounts &tokens);

private:
    qint64 m_shortestPrefix;
    QHash<QByteArray, QDateTime> m_expiries;
};

} // namespace stet::test
