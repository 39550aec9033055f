#include "base/compactjson.h"
#include "base/tr.h"
#include "llm/providers/adapter.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace stet {
namespace {

class OllamaAdapter final : public Adapter {
public:
    explicit OllamaAdapter(QString model) : m_model(std::move(model)) {}

    [[nodiscard]] Framing framing() const override { return Framing::Lines; }

    [[nodiscard]] Fault readFault(int status, const QJsonValue &body) const override
    {
        const QString words = body[u"error"].toString();
        Fault fault{.code = meaningOf(status, words, m_model), .detail = words};
        // Each of Ollama's engines words an overflow in its own way.
        if (status == 400 && speaksOf(words, "context|too (long|large)|exceed|length")
            && !speaksOf(words, "support|unmarshal"))
            fault.code = ErrorCode::TooLong;
        else if (status == 429 && speaksOf(words, "credit|quota|usage limit"))
            fault.code = ErrorCode::NoCredit;
        else if (status == 500 || status == 200) // A failed load or too little memory, which will not pass.
            fault.code = ErrorCode::Rejected;
        if (fault.code == ErrorCode::Rejected
            && speaksOf(words, R"(memory|\bOOM\b|resource limit|unable to allocate)"))
            fault.remedy = Tr::tr("Close other programs, or choose a smaller model.");
        return fault;
    }

    [[nodiscard]] HttpRequest chatRequest(const ChatRequest &request, const ModelInfo &model) const override
    {
        // Any change of `num_ctx` reloads the model. Without `truncate` and `shift`, it cuts a long prompt
        // silently.
        const Json options{
            {"num_ctx", model.contextTokens}, {"num_predict", request.outputTokens}, {"temperature", 0.3}};
        Json body{{"model", m_model},    {"messages", messagesOf(request)},
                  {"stream", true},      {"think", thinkingOf(request, model)},
                  {"truncate", false},   {"shift", false},
                  {"keep_alive", "15m"}, {"options", options}};
        // Models come with penalties for repeating, which would punish a faithful quotation.
        if (request.copiesText || !request.format.schema.isEmpty())
            body["options"].update({{"presence_penalty", 0}, {"repeat_penalty", 1}});
        if (request.copiesText) {
            body["options"]["temperature"] = 0;
            body.update({{"logprobs", true}, {"top_logprobs", likeliestTokens}});
        }
        if (!request.tools.isEmpty())
            body["tools"] = functionTools(request.tools);
        if (!request.format.schema.isEmpty() && model.abilities.takesSchema()) {
            const ReplyFormat &format = request.format;
            body["format"] = Json::parse(format.tightSchema.isEmpty() ? format.schema : format.tightSchema);
        }
        return {.path = "/api/chat", .body = toBytes(body)};
    }

    void readEvent(const QJsonValue &event, ReplyStream &stream) const override
    {
        if (event[u"error"].isString()) {
            stream.fault = readFault(200, event);
            stream.hasEnded = true;
            return;
        }
        stream.hasBegun = true;
        stream.choices += readChoices(event[u"logprobs"]);
        stream.newText = event[u"message"][u"content"].toString();
        for (const QJsonValue &call : valuesOf(event[u"message"][u"tool_calls"])) {
            const QJsonValue function = call[u"function"];
            stream.calls.insert(stream.calls.size(), {call[u"id"].toString(), function[u"name"].toString(),
                                                      compactJson(function[u"arguments"].toObject())});
        }
        if (const QJsonValue thought = event[u"message"][u"thinking"]; thought.isString()) {
            stream.raw[0].growing["thinking"] += thought.toString();
            stream.thoughts += thought.toString();
        }
        stream.hasEnded = event[u"done"].toBool();
        if (event[u"done_reason"].toString() == u"length")
            stream.fault = Fault{ErrorCode::CutOff};
        if (event[u"prompt_eval_count"].isDouble()) {
            stream.tokens = TokenCounts{.input = readCount(event[u"prompt_eval_count"]),
                                        .cached = readCount(event[u"prompt_eval_cached_count"]),
                                        .output = readCount(event[u"eval_count"])};
            stream.isOutputCounted = true;
            stream.isCacheCounted = event[u"prompt_eval_cached_count"].isDouble();
        }
    }

    [[nodiscard]] HttpRequest listRequest(const QString & /*page*/) const override
    {
        return {.path = "/api/tags"};
    }

    [[nodiscard]] std::optional<ModelPage> readList(const QJsonValue &body) const override
    {
        if (!body[u"models"].isArray())
            return {};
        ModelPage page;
        for (const QJsonValue &entry : valuesOf(body[u"models"])) {
            const QString name = entry[u"name"].toString();
            const Description description = readDescription(entry);
            page.entries.append({{.name = name,
                                  .bytes = entry[u"size"].toInteger(),
                                  .isForwarded = description.isForwarded || isCloudModelName(name)},
                                 description.kind});
        }
        return page;
    }

    [[nodiscard]] std::optional<HttpRequest> describeRequest(const QString &model) const override
    {
        if (isCloudModelName(model)) // Even this question would be forwarded.
            return {};
        return HttpRequest{.path = "/api/show", .body = toBytes({{"model", model}})};
    }

    [[nodiscard]] Description readDescription(const QJsonValue &body) const override
    {
        const QJsonValue info = body[u"model_info"];
        const QString architecture = info[u"general.architecture"].toString();
        Description description{.largestContext =
                                    statedContext(info[architecture + ".context_length"].toInteger()),
                                .isForwarded = !body[u"remote_host"].toString().isEmpty()
                                               || !body[u"remote_model"].toString().isEmpty()};
        if (const QJsonArray abilities = body[u"capabilities"].toArray(); !abilities.isEmpty()) {
            description.kind = abilities.contains("completion") ? ModelKind::Chat : ModelKind::Embedding;
            description.abilities.hasTools = abilities.contains("tools");
            description.abilities.thinks = false; // Since it is told not to.
        }
        // The Modelfile names the parser, whatever the model is called.
        static const QRegularExpression deferringParser(R"(^PARSER qwen3\.[5-9])",
                                                        QRegularExpression::MultilineOption);
        if (speaksOf(architecture + u' ' + m_model, R"(qwen3(\.[5-9]|5))")
            || body[u"modelfile"].toString().contains(deferringParser))
            description.followUp = HttpRequest{.path = "/api/version"};
        return description;
    }

    /// Before 0.31.2, that parser applies a schema only once the thoughts have ended, even if there are to be
    /// none.
    void readFollowUp(const QJsonValue &body, Description &description) const override
    {
        const auto version = QVersionNumber::fromString(body[u"version"].toString());
        description.needsThinkingForSchema =
            version > QVersionNumber(0, 0, 0) && version < QVersionNumber(0, 31, 2);
    }

private:
    /// Some models cannot stop thinking, and take only a level.
    static Json thinkingOf(const ChatRequest &request, const ModelInfo &model)
    {
        if (!model.effort.isEmpty() && model.effort != u"none")
            return model.effort;
        return model.needsThinkingForSchema && !request.format.schema.isEmpty();
    }

    static Json messagesOf(const ChatRequest &request)
    {
        Json messages = plainMessages(request.prompt);
        for (const auto &[reply, results] : request.rounds) {
            Json calls = Json::array();
            for (const ToolCall &call : reply.calls) {
                const Json function{{"name", call.name},
                                    {"arguments", fromQt(call.parsedArguments().value_or(QJsonObject()))}};
                calls.push_back({{"id", call.id}, {"function", function}});
            }
            Json message = fromQt(reply.raw.at(0).toObject());
            message["role"] = "assistant";
            message["content"] = reply.text;
            message["tool_calls"] = calls;
            messages.push_back(message);
            // In the order of the calls, since a model's template may ignore their ids.
            for (qsizetype i = 0; i < results.size(); ++i) {
                messages.push_back({{"role", "tool"},
                                    {"tool_name", reply.calls[i].name},
                                    {"tool_call_id", reply.calls[i].id},
                                    {"content", resultText(results[i])}});
            }
        }
        return messages;
    }

    QString m_model;
};

} // namespace

std::unique_ptr<Adapter> makeOllamaAdapter(const QString &model, bool isOffline)
{
    return std::make_unique<OllamaAdapter>(ollamaName(model, isOffline));
}

QString ollamaName(const QString &model, bool isOffline)
{
    return isOffline && !model.endsWith(":local") ? model + ":local" : model;
}

} // namespace stet
