#include "llm/providers/adapter.h"

#include <QRegularExpression>
#include <QSet>

namespace stet {
namespace {

/// What OpenAI and its imitators have in common: everything but the request.
class CompletionsAdapter : public Adapter {
public:
    explicit CompletionsAdapter(QString model) : m_model(std::move(model)) {}

    [[nodiscard]] Fault readFault(int status, const QJsonValue &body) const override
    {
        static const QRegularExpression noCredit(
            "insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded");
        static const QRegularExpression tooLong("context[_ ](length|size|window)",
                                                QRegularExpression::CaseInsensitiveOption);
        const QJsonValue error = body[u"error"].isUndefined() ? body : body[u"error"];
        const QString labels = error[u"type"].toString() + u' ' + error[u"code"].toString();
        if (status == 200) // Inside a stream, compatible servers give the status as the code.
            status = error[u"code"].toInt(labels.contains("invalid_request_error") ? 400 : status);
        Fault fault{.code = meaningOfStatus(status),
                    .detail = error.toString(error[u"message"].toString()),
                    .parameter = error[u"param"].toString()};
        if (labels.contains(noCredit))
            fault.code = ErrorCode::NoCredit;
        else if (labels.contains(tooLong) || (status == 400 && fault.detail.contains(tooLong)))
            fault.code = ErrorCode::TooLong;
        else if (labels.contains("model_not_found"))
            fault.code = ErrorCode::MissingModel;
        else if (status == 500 && fault.detail.contains("--jinja")) // llama.cpp, started without tools.
            fault.code = ErrorCode::Rejected;
        return fault;
    }

    void readEvent(const QJsonValue &event, ReplyStream &stream) const override
    {
        if (event[u"error"].isObject() || event[u"error"].isString()) {
            stream.fault = readFault(200, event);
            stream.hasEnded = true;
            return;
        }
        readUsage(event[u"usage"], stream);

        const QJsonValue delta = event[u"choices"][0][u"delta"];
        stream.newText = delta[u"content"].toString();
        for (const QStringView field : {u"content", u"refusal", u"reasoning", u"reasoning_content"})
            stream.hasBegun = stream.hasBegun || !delta[field].toString().isEmpty();
        readCalls(delta, stream);
        stream.choices += readChoices(event[u"choices"][0][u"logprobs"][u"content"]);

        const QString reason = event[u"choices"][0][u"finish_reason"].toString();
        const QString refusal = delta[u"refusal"].toString();
        if (!refusal.isEmpty() || reason == u"content_filter") {
            if (!stream.fault)
                stream.fault = Fault{ErrorCode::Refused};
            stream.fault->detail += refusal;
        } else if (reason == u"length") {
            stream.fault = Fault{ErrorCode::CutOff};
        } else if (reason == u"error") {
            stream.fault = Fault{ErrorCode::Transient};
        }
    }

    [[nodiscard]] bool isEndMarker(const QByteArray &event) const override { return event == "[DONE]"; }

    [[nodiscard]] HttpRequest listRequest(const QString & /*page*/) const override
    {
        return {.path = "/models"};
    }

    [[nodiscard]] std::optional<ModelPage> readList(const QJsonValue &body) const override
    {
        if (!body[u"data"].isArray())
            return {};
        ModelPage page;
        for (const QJsonValue &entry : valuesOf(body[u"data"])) {
            const QString name = entry[u"id"].toString();
            const bool embeds = name.contains("embed", Qt::CaseInsensitive);
            page.entries.append(
                {{name, entry[u"name"].toString()}, embeds ? ModelKind::Embedding : ModelKind::Chat});
        }
        return page;
    }

protected:
    [[nodiscard]] const QString &modelName() const { return m_model; }

    [[nodiscard]] Json commonBody(const ChatRequest &request) const
    {
        Json body{{"model", m_model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
        if (!request.format.schema.isEmpty()) {
            const Json schema{
                {"name", "reply"}, {"strict", true}, {"schema", Json::parse(request.format.schema)}};
            body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema}};
        }
        if (!request.tools.isEmpty())
            body["tools"] = functionTools(request.tools);
        return body;
    }

    [[nodiscard]] static Json withRounds(Json messages, const QList<ToolRound> &rounds)
    {
        for (const auto &[reply, results] : rounds) {
            Json calls = Json::array();
            for (const ToolCall &call : reply.calls) {
                // Some servers parse what is replayed, and would fail on a model's own broken JSON.
                const QString arguments = compactJson(call.parsedArguments().value_or(QJsonObject()));
                calls.push_back({{"id", call.id},
                                 {"type", "function"},
                                 {"function", {{"name", call.name}, {"arguments", arguments}}}});
            }
            Json message{{"role", "assistant"}, {"content", reply.text}, {"tool_calls", calls}};
            if (!reply.raw.isEmpty())
                message["reasoning_details"] = fromQt(reply.raw);
            messages.push_back(message);
            for (qsizetype i = 0; i < results.size(); ++i)
                messages.push_back({{"role", "tool"},
                                    {"tool_call_id", reply.calls[i].id},
                                    {"content", resultText(results[i])}});
        }
        return messages;
    }

private:
    static void readCalls(const QJsonValue &delta, ReplyStream &stream)
    {
        for (const QJsonValue &piece : valuesOf(delta[u"tool_calls"])) {
            stream.hasBegun = true;
            // A server that gives no index sends each call's name with its first piece.
            const QJsonValue function = piece[u"function"];
            const qint64 guess = stream.calls.size() - (function[u"name"].isString() ? 0 : 1);
            ToolCall &call = stream.calls[piece[u"index"].toInteger(guess)];
            if (call.id.isEmpty())
                call.id = piece[u"id"].toString();
            if (call.name.isEmpty())
                call.name = function[u"name"].toString();
            const QJsonValue arguments = function[u"arguments"];
            call.arguments += arguments.isObject() ? compactJson(arguments.toObject()) : arguments.toString();
        }
        for (const QJsonValue &detail : valuesOf(delta[u"reasoning_details"]))
            stream.raw.insert(stream.raw.size(), {detail.toObject()});
    }

    static void readUsage(const QJsonValue &usage, ReplyStream &stream)
    {
        if (!usage.isObject())
            return;
        const QJsonValue details = usage[u"prompt_tokens_details"];
        stream.tokens = TokenCounts{.input = readCount(usage[u"prompt_tokens"]),
                                    .cached = readCount(details[u"cached_tokens"]),
                                    .cacheWrite = readCount(details[u"cache_write_tokens"]),
                                    .output = readCount(usage[u"completion_tokens"])};
        stream.isOutputCounted = true;
        stream.isCacheCounted = details.isObject();
        if (usage[u"cost"].isDouble())
            stream.cost = usage[u"cost"].toDouble();
    }

    QString m_model;
};

class OpenAiAdapter final : public CompletionsAdapter {
public:
    using CompletionsAdapter::CompletionsAdapter;

    [[nodiscard]] HttpRequest chatRequest(const ChatRequest &request, const ModelInfo &model) const override
    {
        Json body = commonBody(request);
        body["store"] = false;
        body["max_completion_tokens"] = request.outputTokens;
        if (!model.effort.isEmpty())
            body["reasoning_effort"] = model.effort;

        Json mark;
        if (model.hasCacheMarks && !m_dropped.contains("prompt_cache_options")) {
            // Without this, OpenAI marks the end of the task, and every request pays for a write.
            const Json explicitMode{{"mode", "explicit"}};
            body["prompt_cache_options"] = explicitMode;
            if (request.isCached)
                mark["prompt_cache_breakpoint"] = explicitMode;
        }
        const Json opening{Json{{"role", "developer"}, {"content", request.prompt.instructions}},
                           Json{{"role", "user"}, {"content", contentBlocks(request.prompt, mark)}}};
        body["messages"] = withRounds(opening, request.rounds);
        for (const QString &name : m_dropped)
            body.erase(name.toStdString());
        if (!model.effort.isEmpty() && !request.tools.isEmpty()) // Tools and reasoning do not mix here.
            body["reasoning_effort"] = "none";
        return {.path = "/chat/completions", .body = toBytes(body)};
    }

    bool dropParameter(const QString &name, const ChatRequest &request) override
    {
        if (name == u"reasoning_effort" && !request.tools.isEmpty())
            return false;
        if (name.contains("prompt_cache_"))
            m_dropped.insert("prompt_cache_options");
        else if (name == u"reasoning_effort" || name == u"stream_options" || name == u"store")
            m_dropped.insert(name);
        else
            return false;
        return true;
    }

private:
    QSet<QString> m_dropped;
};

class CompatibleAdapter final : public CompletionsAdapter {
public:
    using CompletionsAdapter::CompletionsAdapter;

    [[nodiscard]] HttpRequest chatRequest(const ChatRequest &request,
                                          const ModelInfo & /*model*/) const override
    {
        Json body = commonBody(request);
        body["max_tokens"] = request.outputTokens;
        if (request.copiesText)
            body.update({{"temperature", 0}, {"presence_penalty", 0}});
        if (request.copiesText && m_hasLogProbabilities)
            body.update({{"logprobs", true}, {"top_logprobs", likeliestTokens}});
        body["messages"] = withRounds(plainMessages(request.prompt), request.rounds);
        return {.path = "/chat/completions", .body = toBytes(body)};
    }

    /// Such servers seldom name the parameter that they reject, and this is the only one that is not basic.
    bool dropParameter(const QString & /*name*/, const ChatRequest &request) override
    {
        return request.copiesText && std::exchange(m_hasLogProbabilities, false);
    }

    [[nodiscard]] std::optional<HttpRequest> describeRequest(const QString & /*model*/) const override
    {
        return listRequest({});
    }

    [[nodiscard]] Description readDescription(const QJsonValue &body) const override
    {
        const QList<QJsonValue> entries = valuesOf(body[u"data"]);
        for (const QJsonValue &entry : entries) {
            // A server with one model answers to any name. The fields are llama.cpp's, OpenRouter's and
            // vLLM's.
            if (entries.size() == 1 || entry[u"id"] == modelName()) {
                return {.contextTokens = std::max({readCount(entry[u"meta"][u"n_ctx"]),
                                                   readCount(entry[u"context_length"]),
                                                   readCount(entry[u"max_model_len"])})};
            }
        }
        return {};
    }

private:
    bool m_hasLogProbabilities = true;
};

} // namespace

std::unique_ptr<Adapter> makeOpenAiAdapter(const QString &model)
{
    return std::make_unique<OpenAiAdapter>(model);
}

std::unique_ptr<Adapter> makeCompatibleAdapter(const QString &model)
{
    return std::make_unique<CompatibleAdapter>(model);
}

} // namespace stet
