#include "support/servers/dialect.h"

#include <QCryptographicHash>
#include <QUrlQuery>

namespace stet::test {
namespace {

class AnthropicDialect final : public Dialect {
public:
    using Dialect::Dialect;

    [[nodiscard]] QString chatPath() const override { return "/v1/messages"; }

    [[nodiscard]] std::optional<Response> checkHeaders(const Headers &headers) const override
    {
        if (headers.value("anthropic-version") != "2026-10-21")
            return invalid("anthropic-version: header is required");
        if (!headers.contains("x-api-key"))
            return Dialect::checkHeaders(headers);
        if (headers.contains("authorization") || headers.value("x-api-key") != setup().key.toUtf8())
            return describe(Trouble::BadKey);
        return {};
    }

    [[nodiscard]] std::optional<Response> readChat(Chat &chat) const override
    {
        const QJsonValue body = chat.body;
        const ServedModel *model = setup().find(body[u"model"].toString());
        if (!model)
            return describe(Trouble::NoModel);
        if (chat.offersTools() && !model->hasTools)
            return invalid("This model does not support tools");
        if (const QString fault = faultIn(body); !fault.isEmpty())
            return invalid(fault);
        if (const QString fault = readRounds(chat); !fault.isEmpty())
            return invalid(fault);
        chat.prompt = prefixesOf(body).constLast().first;
        chat.tokens.input = countTokens(chat.prompt) + countToolTokens(body);
        if (chat.tokens.input > model->contextTokens)
            return describe(Trouble::TooLong);
        return {};
    }

    void useCache(Chat &chat) override
    {
        QStringList marked;
        for (const auto &[prefix, isMarked] : prefixesOf(chat.body)) {
            if (isMarked)
                marked.append(prefix);
        }
        const QJsonObject settings{{"model", chat.body.value(u"model")},
                                   {"output", chat.body.value(u"output_config")}};
        m_cache.use(toJson(settings), marked, chat.tokens);
    }

    [[nodiscard]] Response serve(const Request &request) const override
    {
        if (request.url.path() != u"/v1/models")
            return failure(404, "not_found_error", "Not found");
        const QList<ServedModel> &all = setup().models;
        const ServedModel *after = setup().find(QUrlQuery(request.url).queryItemValue("after_id"));
        qsizetype next = after ? after - all.data() + 1 : 0;
        QJsonArray page;
        for (; next < all.size() && page.size() < setup().pageSize; ++next)
            page.append(QJsonObject{{"id", all[next].name}, {"display_name", all[next].name.toUpper()}});
        return {200,
                {{"data", page}, {"has_more", next < all.size()}, {"last_id", all.value(next - 1).name}}};
    }

    [[nodiscard]] Response describe(Trouble trouble) const override
    {
        switch (trouble) {
        case Trouble::BadKey:
            return failure(401, "authentication_error", "invalid x-api-key");
        case Trouble::NoModel:
            return failure(404, "not_found_error", "model: not found");
        case Trouble::RateLimit:
            return failure(429, "rate_limit_error", "Too many requests");
        case Trouble::NoCredit:
            return failure(429, "rate_limit_error", "Limit reached", "enforced_spend_limit_reached");
        case Trouble::ServerFault:
            return failure(500, "api_error", "Internal server error");
        case Trouble::Overloaded:
            return failure(529, "overloaded_error", "Overloaded");
        case Trouble::TooLong:
            break;
        }
        return invalid("prompt is too long");
    }

    [[nodiscard]] QByteArray opening(const TokenCounts &tokens) const override
    {
        const QJsonObject usage{{"input_tokens", tokens.input - tokens.cached - tokens.cacheWrite},
                                {"cache_read_input_tokens", tokens.cached},
                                {"cache_creation_input_tokens", tokens.cacheWrite},
                                {"output_tokens", 1}};
        const QJsonObject thought{{"type", "thinking_delta"}, {"thinking", "{\"advisors\": 1}"}};
        return event("message_start", {{"message", QJsonObject{{"usage", usage}}}})
               + event("content_block_start",
                       {{"index", 0}, {"content_block", QJsonObject{{"type", "thinking"}}}})
               + event("content_block_delta", {{"index", 0}, {"delta", thought}})
               + event("content_block_stop", {{"index", 0}}) + event("ping", {})
               + event("content_block_start",
                       {{"index", 1}, {"content_block", QJsonObject{{"type", "text"}, {"text", ""}}}});
    }

    [[nodiscard]] QByteArray textEvent(const QString &text) const override
    {
        return event("content_block_delta",
                     {{"index", 1}, {"delta", QJsonObject{{"type", "text_delta"}, {"text", text}}}});
    }

    [[nodiscard]] QByteArray closing(Ending ending, const TokenCounts &tokens) const override
    {
        if (ending == Ending::Error)
            return event("error", describe(Trouble::Overloaded).body);
        const QString reason = ending == Ending::OutputLimit ? QString("max_tokens")
                               : ending == Ending::Refusal   ? QString("refusal")
                                                             : QString("end_turn");
        return event("content_block_stop", {{"index", 1}}) + stop(reason, tokens);
    }

    [[nodiscard]] QByteArray callsAndClosing(const QList<ScriptedCall> &calls,
                                             const Chat &chat) const override
    {
        QByteArray events = event("content_block_stop", {{"index", 1}});
        int index = 1;
        const auto addBlock = [&](const QJsonObject &block, const QString &field, const QString &type,
                                  const QString &text) {
            events += event("content_block_start", {{"index", ++index}, {"content_block", block}});
            for (const QString &piece : {text.left(5), text.mid(5)})
                events += event("content_block_delta",
                                {{"index", index}, {"delta", QJsonObject{{"type", type}, {field, piece}}}});
            events += event("content_block_stop", {{"index", index}});
        };
        addBlock({{"type", "thinking"}, {"thinking", ""}}, "signature", "signature_delta",
                 signatureOf(chat.body, itemsOf(chat.body[u"messages"]).size()));
        for (qsizetype i = 0; i < calls.size(); ++i) {
            addBlock({{"type", "tool_use"},
                      {"id", callId(chat, i)},
                      {"name", calls[i].name},
                      {"input", QJsonObject()}},
                     "partial_json", "input_json_delta", calls[i].arguments);
        }
        return events + stop("tool_use", chat.tokens);
    }

private:
    static QByteArray stop(const QString &reason, const TokenCounts &tokens)
    {
        const QJsonObject usage{{"input_tokens", QJsonValue::Null}, {"output_tokens", tokens.output}};
        return event("message_delta", {{"delta", QJsonObject{{"stop_reason", reason}}}, {"usage", usage}})
               + event("message_stop", {});
    }

    /// A thought is bound to the system prompt, the tools and the first `count` messages.
    static QString signatureOf(const QJsonValue &body, qsizetype count)
    {
        QByteArray before = toJson({{"system", body[u"system"]}, {"tools", body[u"tools"]}});
        for (const QJsonValue &message : itemsOf(body[u"messages"]).first(count))
            before += toJson(message.toObject());
        return QString::fromLatin1(QCryptographicHash::hash(before, QCryptographicHash::Sha1).toHex());
    }

    static QString faultInBlock(const QJsonValue &block, const Chat &chat)
    {
        const QString type = block[u"type"].toString();
        if (type == u"text" && block[u"text"].toString().trimmed().isEmpty())
            return "text content blocks must be non-empty";
        if (type == u"tool_use" && !(block[u"input"].isObject() && chat.offersTools()))
            return "tool_use needs an object as input, and tools to be defined";
        return {};
    }

    /// Takes out the results of tools, or says which rule of pairing and history is broken.
    static QString readRounds(Chat &chat)
    {
        const QList<QJsonValue> messages = itemsOf(chat.body.value(u"messages"));
        QStringList unanswered;
        for (qsizetype i = 0; i < messages.size(); ++i) {
            QStringList called;
            bool isSigned = false;
            for (const QJsonValue &block : itemsOf(messages[i][u"content"])) {
                const QString type = block[u"type"].toString();
                if (type == u"tool_result" ? !unanswered.removeOne(block[u"tool_use_id"].toString())
                                           : !unanswered.isEmpty())
                    return "Each tool_use needs one tool_result, first in the next message";
                if (QString fault = faultInBlock(block, chat); !fault.isEmpty())
                    return fault;
                if (type == u"tool_use")
                    called.append(block[u"id"].toString());
                if (type == u"tool_result")
                    chat.results.append(block[u"content"].toString());
                isSigned |= block[u"signature"].toString() == signatureOf(chat.body, i);
            }
            if (!unanswered.isEmpty())
                return "tool_use ids were found without tool_result blocks";
            if (!called.isEmpty() && !isSigned)
                return "The thinking block is missing, or bound to a different conversation";
            unanswered = called;
        }
        return {};
    }

    static QString faultIn(const QJsonValue &body)
    {
        const QJsonValue output = body[u"output_config"];
        const QString unknown = unknownField(body, {"model", "max_tokens", "stream", "system", "messages",
                                                    "output_config", "tools"})
                                + unknownField(output, {"effort", "format"})
                                + unknownField(output[u"format"], {"type", "schema"});
        const QList<QJsonValue> messages = itemsOf(body[u"messages"]);
        if (!unknown.isEmpty())
            return unknown + ": Extra inputs are not permitted";
        if (body[u"max_tokens"].toInteger() < 1 || !body[u"stream"].toBool())
            return "max_tokens and stream: Field required";
        if (messages.isEmpty() || messages.last()[u"role"].toString() != u"user")
            return "The conversation must end with a user message";
        if (body[u"model"].toString().contains("haiku-4-5") && output[u"effort"].isString())
            return "This model does not support the effort parameter";
        if (std::ranges::count(prefixesOf(body), true, &std::pair<QString, bool>::second) > 4)
            return "A maximum of 4 blocks with cache_control may be provided";
        for (const QJsonValue &tool : itemsOf(body[u"tools"])) {
            if (QString fault = toolFault(tool[u"name"], tool[u"input_schema"]); !fault.isEmpty())
                return fault;
        }
        return output[u"format"].isUndefined() ? QString() : strictSchemaFault(output[u"format"][u"schema"]);
    }

    /// The prompt up to the end of each block, and whether that block is marked.
    static QList<std::pair<QString, bool>> prefixesOf(const QJsonValue &body)
    {
        QList<std::pair<QString, bool>> prefixes{{body[u"system"].toString(), false}};
        for (const QJsonValue &message : itemsOf(body[u"messages"])) {
            for (const QJsonValue &block : itemsOf(message[u"content"])) {
                prefixes.append({prefixes.last().first + "\n\n" + block[u"text"].toString()
                                     + block[u"content"].toString(),
                                 block[u"cache_control"][u"type"].toString() == u"ephemeral"});
            }
        }
        return prefixes;
    }

    static Response failure(int status, const QString &type, const QString &message, const QString &code = {})
    {
        const QJsonObject error{
            {"type", type}, {"message", message}, {"details", QJsonObject{{"error_code", code}}}};
        return {status, {{"type", "error"}, {"error", error}}};
    }

    static Response invalid(const QString &message) { return failure(400, "invalid_request_error", message); }

    static QByteArray event(const QString &type, QJsonObject data)
    {
        data.insert("type", type);
        return "event: " + type.toUtf8() + "\ndata: " + toJson(data) + "\n\n";
    }

    PromptCache m_cache{512};
};

} // namespace

std::unique_ptr<Dialect> makeAnthropicDialect(const ServerSetup &setup)
{
    return std::make_unique<AnthropicDialect>(setup);
}

} // namespace stet::test
