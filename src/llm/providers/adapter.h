#pragma once

#include "base/json.h"
#include "llm/catalogue.h"
#include "llm/fault.h"
#include "llm/http/eventreader.h"
#include "llm/http/transport.h"
#include "llm/json/jsonvalues.h"
#include "llm/listedmodel.h"
#include "llm/request.h"

namespace stet {

/// A JSON object of a reply, some of whose strings arrive in pieces.
struct RawBlock {
    QJsonObject fields;
    QMap<QString, QString> growing;

    [[nodiscard]] QJsonObject whole() const;
};

/// What the events of one reply have said so far.
struct ReplyStream {
    QString newText;       ///< The reader takes this after each event.
    QString thoughts;      ///< Where they come apart from the text, and out of its tokens.
    bool hasBegun = false; ///< The model has produced something, if only thoughts.
    bool hasEnded = false; ///< The terminal marker has come, or an error in its place.
    std::optional<Fault> fault;
    QMap<qint64, ToolCall> calls; ///< By the provider's own index.
    QMap<qint64, RawBlock> raw;
    QList<TokenChoice> choices;

    std::optional<TokenCounts> tokens;
    bool isOutputCounted = false;
    bool isCacheCounted = true;
    std::optional<double> cost; ///< Where the server states it.
};

struct ModelPage {
    struct Entry {
        ListedModel model;
        std::optional<ModelKind> kind; ///< Absent if the list does not say.
    };

    QList<Entry> entries;
    QString next; ///< Empty on the last page.
};

/// What a local server says of one model.
struct Description {
    std::optional<ModelKind> kind;
    Abilities abilities;
    std::optional<qint64> largestContext; ///< The most that a request may ask for, where it chooses.
    bool isForwarded = false;
    bool needsThinkingForSchema = false;
    std::optional<HttpRequest> followUp; ///< A second question, for Adapter::readFollowUp().
};

/// One provider's dialect. An adapter only writes requests and reads answers: it sends nothing.
class Adapter {
public:
    virtual ~Adapter() = default;

    [[nodiscard]] virtual HttpHeaders headers(const QString &key) const;
    [[nodiscard]] virtual Framing framing() const { return Framing::ServerSentEvents; }
    [[nodiscard]] virtual Fault readFault(int status, const QJsonValue &body) const = 0;

    [[nodiscard]] virtual HttpRequest chatRequest(const ChatRequest &request,
                                                  const ModelInfo &model) const = 0;
    virtual void readEvent(const QJsonValue &event, ReplyStream &stream) const = 0;

    /// Whether an event that is not JSON is the terminal marker.
    [[nodiscard]] virtual bool isEndMarker(const QByteArray & /*event*/) const { return false; }

    /// What a rejection shows the server to lack, if the request can do without it.
    [[nodiscard]] virtual std::optional<Abilities>
    stepDown(const Fault & /*fault*/, const ChatRequest & /*request*/, const ModelInfo & /*model*/) const
    {
        return {};
    }

    [[nodiscard]] virtual HttpRequest listRequest(const QString &page) const = 0;
    [[nodiscard]] virtual std::optional<ModelPage> readList(const QJsonValue &body) const = 0;

    /// Nothing where the catalogue is all there is to know.
    [[nodiscard]] virtual std::optional<HttpRequest> describeRequest(const QString & /*model*/) const
    {
        return {};
    }
    [[nodiscard]] virtual Description readDescription(const QJsonValue & /*body*/) const { return {}; }
    virtual void readFollowUp(const QJsonValue & /*body*/, Description & /*description*/) const {}
};

[[nodiscard]] std::unique_ptr<Adapter> makeAnthropicAdapter(const QString &model,
                                                            const QString &workspace = {});
[[nodiscard]] std::unique_ptr<Adapter> makeCompatibleAdapter(const QString &model, bool isNearby = false);
[[nodiscard]] std::unique_ptr<Adapter> makeOllamaAdapter(const QString &model, bool isOffline);
[[nodiscard]] std::unique_ptr<Adapter> makeOpenAiAdapter(const QString &model);

/// With `:local`, Ollama itself refuses to forward a request, whatever the name is an alias of.
[[nodiscard]] QString ollamaName(const QString &model, bool isOffline);

/// A count of tokens from a server, kept within bounds in which sums are safe.
[[nodiscard]] qint64 readCount(const QJsonValue &value, qint64 otherwise = 0);

/// How many tokens to ask for in place of each that is written.
inline constexpr int likeliestTokens = 5;

/// Log-probabilities as OpenAI defines them, and Ollama after it.
[[nodiscard]] QList<TokenChoice> readChoices(const QJsonValue &tokens);

/// The instructions and the rest as two messages of plain text.
[[nodiscard]] Json plainMessages(const Prompt &prompt);

/// Tools as OpenAI defines them, and Ollama after it.
[[nodiscard]] Json functionTools(const QList<ToolSpec> &tools);

/// For providers whose results have no mark for a failure.
[[nodiscard]] QString resultText(const ToolResult &result);

/// The shared text and the task as two blocks, with the fields of `cacheMark` on the first.
[[nodiscard]] Json contentBlocks(const Prompt &prompt, Json cacheMark);

} // namespace stet
