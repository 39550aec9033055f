#include "base/tr.h"
#include "llm/providers/adapter.h"

#include <QRegularExpression>

namespace stet {
namespace {

class AnthropicAdapter final : public Adapter {
public:
    AnthropicAdapter(QString model, QString workspace)
        : m_model(std::move(model)), m_workspace(std::move(workspace))
    {
    }

    [[nodiscard]] HttpHeaders headers(const QString &key) const override
    {
        HttpHeaders all{{"x-api-key", key.toLatin1()}, {"anthropic-version", "2026-10-21"}};
        if (!m_workspace.isEmpty())
            all.append({"anthropic-workspace-id", m_workspace.toLatin1()});
        return all;
    }

    [[nodiscard]] Fault readFault(int status, const QJsonValue &body) const override
    {
        // A 400 has no code for these two, only words.
        static const QRegularExpression aboutMoney("credit balance|spend(ing)? limit|usage limit");
        static const QRegularExpression aboutLength("too long|context (limit|window)");
        static const QHash<QString, int> statusOfType{{"invalid_request_error", 400},
                                                      {"authentication_error", 401},
                                                      {"billing_error", 402},
                                                      {"permission_error", 403},
                                                      {"not_found_error", 404}};
        const QJsonValue error = body[u"error"];
        status = statusOfType.value(error[u"type"].toString(), status);
        const QString words = error[u"message"].toString();
        if (words.contains("anthropic-workspace-id")
            || (status == 404 && !m_workspace.isEmpty() && speaksOf(words, "workspace"))) {
            return {.detail = words,
                    .cause = m_workspace.isEmpty()
                                 ? Tr::tr("The API key is not tied to a workspace, and none is given.")
                                 : Tr::tr("Anthropic did not accept the workspace."),
                    .remedy = Tr::tr("Copy its ID from the Claude Console, and give it under “Choose a "
                                     "model” or in ANTHROPIC_WORKSPACE_ID.")};
        }
        Fault fault{.code = meaningOf(status, words, m_model), .detail = words};
        if (error[u"details"][u"error_code"].toString().endsWith("spend_limit_reached")
            || (status == 400 && fault.detail.contains(aboutMoney)))
            fault.code = ErrorCode::NoCredit;
        else if (status == 400 && fault.detail.contains(aboutLength))
            fault.code = ErrorCode::TooLong;
        return fault;
    }

    [[nodiscard]] HttpRequest chatRequest(const ChatRequest &request, const ModelInfo &model) const override
    {
        Json output;
        if (!request.format.schema.isEmpty())
            output["format"] = {{"type", "json_schema"}, {"schema", Json::parse(request.format.schema)}};
        if (!model.effort.isEmpty())
            output["effort"] = model.effort;
        Json mark;
        if (request.isCached && model.hasCacheMarks)
            mark["cache_control"] = {{"type", "ephemeral"}};
        Json messages = Json::array({{{"role", "user"}, {"content", contentBlocks(request.prompt, mark)}}});
        for (const ToolRound &round : request.rounds)
            messages.insert(messages.end(), {replayed(round.reply), resultsOf(round)});
        Json tools = Json::array();
        for (const ToolSpec &tool : request.tools)
            tools.push_back({{"name", tool.name},
                             {"description", tool.description},
                             {"input_schema", Json::parse(tool.parameters)}});

        Json body{{"model", m_model},
                  {"max_tokens", request.outputTokens},
                  {"stream", true},
                  {"system", request.prompt.instructions},
                  {"messages", messages}};
        if (!output.empty())
            body["output_config"] = output;
        if (!tools.empty())
            body["tools"] = tools;
        return {.path = "/v1/messages", .body = toBytes(body)};
    }

    void readEvent(const QJsonValue &event, ReplyStream &stream) const override
    {
        const QString type = event[u"type"].toString();
        if (type == u"message_start") {
            readUsage(event[u"message"][u"usage"], stream);
        } else if (type == u"content_block_start" || type == u"content_block_delta") {
            stream.hasBegun = true;
            stream.newText =
                event[u"content_block"][u"text"].toString() + event[u"delta"][u"text"].toString();
            readBlock(event, stream);
        } else if (type == u"message_delta") {
            readUsage(event[u"usage"], stream);
            stream.isOutputCounted = event[u"usage"].isObject();
            readStop(event[u"delta"], stream);
        } else if (type == u"message_stop") {
            stream.hasEnded = true;
        } else if (type == u"error") {
            stream.fault = readFault(200, event);
            stream.hasEnded = true;
        }
    }

    [[nodiscard]] HttpRequest listRequest(const QString &page) const override
    {
        QUrlQuery query{{"limit", "100"}};
        if (!page.isEmpty())
            query.addQueryItem("after_id", QString::fromLatin1(QUrl::toPercentEncoding(page)));
        return {.path = "/v1/models", .query = query};
    }

    [[nodiscard]] std::optional<ModelPage> readList(const QJsonValue &body) const override
    {
        if (!body[u"data"].isArray())
            return {};
        ModelPage page{.next = body[u"has_more"].toBool() ? body[u"last_id"].toString() : QString()};
        for (const QJsonValue &entry : valuesOf(body[u"data"])) {
            if (entry[u"capabilities"][u"structured_outputs"][u"supported"].toBool(true)) {
                page.entries.append(
                    {{entry[u"id"].toString(), entry[u"display_name"].toString()}, ModelKind::Chat});
            }
        }
        return page;
    }

private:
    static void readBlock(const QJsonValue &event, ReplyStream &stream)
    {
        const qint64 index = event[u"index"].toInteger();
        if (const QJsonValue block = event[u"content_block"]; block.isObject()) {
            stream.raw[index].fields = block.toObject();
            if (block[u"type"].toString() == u"tool_use")
                stream.calls.insert(index, {block[u"id"].toString(), block[u"name"].toString()});
        }
        const QJsonValue delta = event[u"delta"];
        for (const QStringView field : {u"text", u"thinking", u"signature"}) {
            if (delta[field].isString())
                stream.raw[index].growing[field.toString()] += delta[field].toString();
        }
        if (stream.calls.contains(index))
            stream.calls[index].arguments += delta[u"partial_json"].toString();
    }

    /// Every block as it came, but for empty text, which may be received and not sent.
    static Json replayed(const ModelReply &reply)
    {
        Json blocks = Json::array();
        qsizetype calls = 0;
        for (const QJsonValue &raw : valuesOf(reply.raw)) {
            Json block = fromQt(raw);
            if (raw[u"type"].toString() == u"tool_use")
                block["input"] = fromQt(reply.calls.value(calls++).parsedArguments().value_or(QJsonObject()));
            if (raw[u"type"].toString() != u"text" || !raw[u"text"].toString().trimmed().isEmpty())
                blocks.push_back(block);
        }
        return {{"role", "assistant"}, {"content", blocks}};
    }

    static Json resultsOf(const ToolRound &round)
    {
        Json blocks = Json::array();
        for (qsizetype i = 0; i < round.results.size(); ++i) {
            blocks.push_back({{"type", "tool_result"},
                              {"tool_use_id", round.reply.calls[i].id},
                              {"content", round.results[i].text},
                              {"is_error", round.results[i].isError}});
        }
        return {{"role", "user"}, {"content", blocks}};
    }

    /// Counts are cumulative, and any of them may be missing or null.
    static void readUsage(const QJsonValue &usage, ReplyStream &stream)
    {
        if (!usage.isObject())
            return;
        TokenCounts tokens = stream.tokens.value_or(TokenCounts());
        const qint64 fresh =
            readCount(usage[u"input_tokens"], tokens.input - tokens.cached - tokens.cacheWrite);
        tokens.cached = readCount(usage[u"cache_read_input_tokens"], tokens.cached);
        tokens.cacheWrite = readCount(usage[u"cache_creation_input_tokens"], tokens.cacheWrite);
        tokens.input = fresh + tokens.cached + tokens.cacheWrite;
        tokens.output = readCount(usage[u"output_tokens"], tokens.output);
        stream.tokens = tokens;
    }

    static void readStop(const QJsonValue &delta, ReplyStream &stream)
    {
        const QString reason = delta[u"stop_reason"].toString();
        if (reason == u"max_tokens" || reason == u"model_context_window_exceeded")
            stream.fault = Fault{ErrorCode::CutOff};
        else if (reason == u"refusal")
            stream.fault = Fault{ErrorCode::Refused, delta[u"stop_details"][u"explanation"].toString()};
        else if (!reason.isEmpty() && reason != u"end_turn" && reason != u"stop_sequence"
                 && reason != u"tool_use")
            stream.fault = Fault{ErrorCode::BadReply, reason};
    }

    QString m_model;
    QString m_workspace;
};

} // namespace

std::unique_ptr<Adapter> makeAnthropicAdapter(const QString &model, const QString &workspace)
{
    return std::make_unique<AnthropicAdapter>(model, workspace);
}

} // namespace stet
