#include "llm/providers/completionsadapter.h"

#include "base/compactjson.h"

#include <QRegularExpression>

namespace stet {
namespace {

Json withRounds(Json messages, const QList<ToolRound> &rounds)
{
    for (const auto &[reply, results] : rounds) {
        Json calls = Json::array();
        for (const ToolCall &call : reply.calls) {
            // Some servers parse what is replayed, and would fail on a model's own broken JSON.
            const QString arguments = compactJson(call.parsedArguments().value_or(QJsonObject()));
            calls.push_back({{"id", call.id},
                             {"type", "function"},
                             {"function", {{"name", call.name}, {"arguments", arguments}}}});
            if (!call.extra.isEmpty())
                calls.back()["extra_content"] = fromQt(call.extra);
        }
        Json message{{"role", "assistant"}, {"content", reply.text}, {"tool_calls", calls}};
        if (!reply.raw.isEmpty())
            message["reasoning_details"] = fromQt(reply.raw);
        messages.push_back(message);
        for (qsizetype i = 0; i < results.size(); ++i)
            messages.push_back(
                {{"role", "tool"}, {"tool_call_id", reply.calls[i].id}, {"content", resultText(results[i])}});
    }
    return messages;
}

void readCalls(const QJsonValue &delta, ReplyStream &stream)
{
    for (const QJsonValue &piece : valuesOf(delta[u"tool_calls"])) {
        stream.hasBegun = true;
        // A server that gives no index sends each call's name with its first piece.
        const QJsonValue function = piece[u"function"];
        const qint64 guess = stream.calls.size() - (function[u"name"].isString() ? 0 : 1);
        qint64 index = piece[u"index"].toInteger(guess);
        // Gemini gives every call the first index, and each comes whole.
        if (const ToolCall there = stream.calls.value(index);
            !function[u"name"].toString().isEmpty() && !there.name.isEmpty()
            && parseObject(there.arguments.toUtf8()) && !function[u"arguments"].toString().isEmpty())
            index = stream.calls.size();
        ToolCall &call = stream.calls[index];
        if (piece[u"extra_content"].isObject()) // Its signature of the thoughts behind the call.
            call.extra = piece[u"extra_content"].toObject();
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

void readUsage(const QJsonValue &usage, ReplyStream &stream)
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

/// As llama.cpp, LM Studio, and OpenAI or vLLM give it.
std::optional<qint64> contextIn(const QJsonValue &error, const QString &words)
{
    static const QRegularExpression stated(
        R"((?:n_ctx: ?|context length (?:of only|of|is) |context size \()(\d{3,9}))");
    return statedContext(error[u"n_ctx"].toInteger(stated.match(words).captured(1).toLongLong()));
}

} // namespace

Fault CompletionsAdapter::readFault(int status, const QJsonValue &body) const
{
    const QString tooLong =
        "context[_ ](length|size|window)|n_ctx|prompt is too long|maximum number of tokens";
    const QJsonValue error = body[u"error"].isUndefined() ? body : body[u"error"];
    const QString labels = error[u"type"].toString() + u' ' + error[u"code"].toString();
    if (status == 200) // Inside a stream, a server may give the status as the code.
        status = error[u"code"].toInt(labels.contains("invalid_request_error") ? 400 : status);

    // OpenRouter passes on the words of the host behind it.
    const QString words =
        (error.toString(error[u"message"].toString()) + u' ' + error[u"metadata"][u"raw"].toString())
            .trimmed();
    Fault fault{
        .code = meaningOf(status, words, m_model), .detail = words, .parameter = error[u"param"].toString()};
    if (speaksOf(labels, "insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded")) {
        fault.code = ErrorCode::NoCredit;
    } else if (speaksOf(labels, tooLong) || (status != 429 && speaksOf(words, tooLong))) {
        fault.code = ErrorCode::TooLong;
        fault.contextTokens = contextIn(error, words);
    } else if (labels.contains("model_not_found")) {
        fault.code = ErrorCode::MissingModel;
    } else if (status == 403
               && (error[u"metadata"][u"reasons"].isArray() || speaksOf(words, "moderat|flagged"))) {
        fault.code = ErrorCode::Refused;
    } else if (status == 400 && speaksOf(words, "valid API key|API key not valid")) { // Gemini.
        fault.code = ErrorCode::BadKey;
    } else if ((status == 404 && speaksOf(words, "that support"))
               || (status == 500 && words.contains("--jinja"))) {
        fault.code =
            ErrorCode::Rejected; // OpenRouter with no host for the request, or llama.cpp without tools.
    }
    return fault;
}

HttpRequest CompletionsAdapter::chatRequest(const ChatRequest &request, const ModelInfo &model) const
{
    Json body{{"model", m_model}, {"stream", true}};
    if (!request.format.schema.isEmpty() && model.abilities.takesSchema()) {
        const Json schema{
            {"name", "reply"}, {"strict", true}, {"schema", Json::parse(request.format.schema)}};
        body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema}};
    } else if (!request.format.schema.isEmpty() && model.abilities.schemas == SchemaSupport::AnyJson) {
        body["response_format"] = {{"type", "json_object"}};
    }
    if (!request.tools.isEmpty())
        body["tools"] = functionTools(request.tools);
    body.update(acceptedOptions(request, model));
    if (body.contains("logprobs"))
        body["top_logprobs"] = likeliestTokens;
    body.update(ownFields(request, model));
    body["messages"] = withRounds(body["messages"], request.rounds);
    return {.path = "/chat/completions", .body = toBytes(body)};
}

Json CompletionsAdapter::acceptedOptions(const ChatRequest &request, const ModelInfo &model) const
{
    Json all = options(request, model);
    all["stream_options"] = {{"include_usage", true}};
    for (const QString &name : model.abilities.rejectedParameters)
        all.erase(name.toStdString());
    return all;
}

std::optional<Abilities> CompletionsAdapter::stepDown(const Fault &fault, const ChatRequest &request,
                                                      const ModelInfo &model) const
{
    const QString words = QString(fault.parameter + u' ' + fault.detail)
                              .replace("prompt_cache_breakpoint", "prompt_cache_options");
    const Json sent = acceptedOptions(request, model);
    Abilities less;
    for (const auto &option : sent.items()) {
        if (const QString name = QString::fromStdString(option.key());
            speaksOf(words, R"((\b|_))" + name + R"(\b)"))
            less.rejectedParameters.append(name);
    }
    if (!less.rejectedParameters.isEmpty())
        return less;
    if (!request.format.schema.isEmpty() && model.abilities.schemas != SchemaSupport::None
        && speaksOf(words,
                    "response.?(format|mime|schema)|json.?(schema|object|mode)|structured.?output|grammar"))
        return Abilities{.schemas =
                             model.abilities.takesSchema() ? SchemaSupport::AnyJson : SchemaSupport::None};
    if (sent.contains("logprobs")) // Servers seldom name it, and it is the only unusual thing about a copy.
        return Abilities{.rejectedParameters = {"logprobs"}};
    return {};
}

void CompletionsAdapter::readEvent(const QJsonValue &event, ReplyStream &stream) const
{
    if (event[u"error"].isObject() || event[u"error"].isString()) {
        stream.fault = readFault(200, event);
        stream.hasEnded = true;
        return;
    }
    readUsage(event[u"usage"], stream);

    const QJsonValue delta = event[u"choices"][0][u"delta"];
    stream.newText = delta[u"content"].toString();
    stream.thoughts += delta[u"reasoning_content"].toString(delta[u"reasoning"].toString());
    stream.hasBegun = stream.hasBegun || !stream.newText.isEmpty() || !stream.thoughts.isEmpty()
                      || !delta[u"refusal"].toString().isEmpty();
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

HttpRequest CompletionsAdapter::listRequest(const QString & /*page*/) const
{
    return {.path = "/models"};
}

std::optional<ModelPage> CompletionsAdapter::readList(const QJsonValue &body) const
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

} // namespace stet
