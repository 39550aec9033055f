#include "support/servers/dialect.h"

#include <QJsonDocument>

namespace stet::test {
namespace {

class CompletionsDialect : public Dialect {
public:
    using Dialect::Dialect;

    [[nodiscard]] QString chatPath() const override { return "/v1/chat/completions"; }

    [[nodiscard]] std::optional<Response> readChat(Chat &chat) const override
    {
        const QJsonValue body = chat.body;
        const ServedModel *model = setup().find(body[u"model"].toString());
        if (!model)
            return describe(Trouble::NoModel);
        if (const QString name = rejectedParameter(body); !name.isEmpty())
            return failure(400, "invalid_request_error", "Unsupported parameter: " + name, name);
        const QJsonValue format = body[u"response_format"][u"json_schema"];
        if (const QString fault = strictSchemaFault(format[u"schema"]);
            body[u"response_format"][u"type"].toString() == u"json_schema"
            && (!fault.isEmpty() || !format[u"name"].isString()))
            return failure(400, "invalid_request_error", fault, "response_format");
        if (chat.offersTools() && !model->hasTools)
            return refusalOfTools();
        if (const QString fault = readRounds(chat); !fault.isEmpty())
            return failure(400, "invalid_request_error", fault, "messages");

        QStringList texts;
        for (const QJsonValue &message : itemsOf(body[u"messages"])) {
            if (message[u"content"].isString())
                texts.append(message[u"content"].toString());
            for (const QJsonValue &block : itemsOf(message[u"content"]))
                texts.append(block[u"text"].toString());
        }
        chat.prompt = texts.join("\n\n");
        chat.tokens.input = countTokens(chat.prompt) + countToolTokens(body);
        if (chat.tokens.input > model->contextTokens)
            return describe(Trouble::TooLong);
        return {};
    }

    [[nodiscard]] Response serve(const Request &request) const override
    {
        if (request.url.path() != u"/v1/models" || !setup().describesModels)
            return failure(404, "invalid_request_error", "Unknown URL");
        QJsonArray entries;
        for (const ServedModel &model : setup().models)
            entries.append(listEntry(model));
        return {200, {{"data", entries}}};
    }

    [[nodiscard]] Response describe(Trouble trouble) const override
    {
        switch (trouble) {
        case Trouble::BadKey:
            return failure(401, "invalid_api_key", "Incorrect API key provided: " + setup().key);
        case Trouble::NoModel:
            return failure(404, "model_not_found", "The model does not exist");
        case Trouble::RateLimit:
            return failure(429, "rate_limit_exceeded", "Rate limit reached");
        case Trouble::NoCredit:
            return failure(429, "insufficient_quota", "You exceeded your current quota");
        case Trouble::ServerFault:
            return failure(500, "server_error", "The server had an error");
        case Trouble::Overloaded:
            return failure(529, "server_is_overloaded", "Overloaded");
        case Trouble::TooLong:
            break;
        }
        return failure(400, overflowCode(), "Too many tokens");
    }

    [[nodiscard]] QByteArray opening(const TokenCounts & /*tokens*/) const override
    {
        return ": keep-alive\r\n\r\n" + chunk({{"role", "assistant"}, {"content", QJsonValue::Null}});
    }

    [[nodiscard]] QByteArray thoughtEvent(const QString &thoughts) const override
    {
        return chunk({{"reasoning_content", thoughts}});
    }

    [[nodiscard]] QByteArray textEvent(const QString &text) const override
    {
        return chunk({{"content", text}});
    }

    [[nodiscard]] QByteArray closing(Ending ending, const TokenCounts &tokens) const override
    {
        if (ending == Ending::Error)
            return event(describe(Trouble::ServerFault).body);
        return (ending == Ending::Refusal ? chunk({{"refusal", "I cannot help with that."}}) : QByteArray())
               + stop(ending == Ending::OutputLimit ? QString("length") : QString("stop"), tokens);
    }

    /// The pieces of several calls take turns, and only their indexes tell them apart.
    [[nodiscard]] QByteArray callsAndClosing(const QList<ScriptedCall> &calls,
                                             const Chat &chat) const override
    {
        QByteArray heads;
        QByteArray tails;
        for (qsizetype i = 0; i < calls.size(); ++i) {
            const QJsonObject head{{"name", calls[i].name}, {"arguments", calls[i].arguments.left(5)}};
            const QJsonObject tail{{"arguments", calls[i].arguments.mid(5)}};
            heads +=
                chunk({{"tool_calls",
                        QJsonArray{QJsonObject{{"index", i}, {"id", callId(chat, i)}, {"function", head}}}}});
            tails += chunk({{"tool_calls", QJsonArray{QJsonObject{{"index", i}, {"function", tail}}}}});
        }
        return heads + tails + stop("tool_calls", chat.tokens);
    }

protected:
    [[nodiscard]] virtual Response refusalOfTools() const = 0;
    [[nodiscard]] virtual QString rejectedParameter(const QJsonValue &body) const = 0;
    [[nodiscard]] virtual QJsonObject listEntry(const ServedModel &model) const = 0;
    [[nodiscard]] virtual QString overflowCode() const = 0;

    static Response failure(int status, const QString &code, const QString &message, const QString &name = {})
    {
        return {
            status,
            {{"error", QJsonObject{{"message", message}, {"type", code}, {"code", code}, {"param", name}}}}};
    }

private:
    /// Takes out the results of tools, or says which rule of definition or pairing is broken.
    static QString readRounds(Chat &chat)
    {
        for (const QJsonValue &tool : itemsOf(chat.body.value(u"tools"))) {
            if (QString fault = toolFault(tool[u"function"][u"name"], tool[u"function"][u"parameters"]);
                !fault.isEmpty())
                return fault;
        }
        QStringList unanswered;
        for (const QJsonValue &message : itemsOf(chat.body.value(u"messages"))) {
            const bool isResult = message[u"role"].toString() == u"tool";
            if (isResult ? !unanswered.removeOne(message[u"tool_call_id"].toString()) : !unanswered.isEmpty())
                return "Each of tool_calls must be followed by one tool message";
            if (isResult)
                chat.results.append(message[u"content"].toString());
            for (const QJsonValue &call : itemsOf(message[u"tool_calls"])) {
                if (!QJsonDocument::fromJson(call[u"function"][u"arguments"].toString().toUtf8()).isObject())
                    return "arguments must be a string of JSON";
                unanswered.append(call[u"id"].toString());
            }
        }
        return unanswered.isEmpty() ? QString() : "A tool call has no answer";
    }

    static QByteArray stop(const QString &reason, const TokenCounts &tokens)
    {
        const QJsonObject details{{"cached_tokens", tokens.cached},
                                  {"cache_write_tokens", tokens.cacheWrite}};
        const QJsonObject usage{{"prompt_tokens", tokens.input},
                                {"completion_tokens", tokens.output},
                                {"prompt_tokens_details", details}};
        return chunk({}, reason) + event({{"choices", QJsonArray()}, {"usage", usage}})
               + "data: [DONE]\r\n\r\n";
    }

    static QByteArray event(const QJsonObject &data) { return "data: " + toJson(data) + "\r\n\r\n"; }

    static QByteArray chunk(const QJsonObject &delta, const QJsonValue &reason = {})
    {
        const QJsonObject choice{{"index", 0}, {"delta", delta}, {"finish_reason", reason}};
        return event({{"choices", QJsonArray{choice}}, {"usage", QJsonValue::Null}});
    }
};

class OpenAiDialect final : public CompletionsDialect {
public:
    using CompletionsDialect::CompletionsDialect;

    void useCache(Chat &chat) override
    {
        const QJsonValue body = chat.body;
        QStringList marked;
        for (const QJsonValue &block : itemsOf(body[u"messages"][1][u"content"])) {
            const QString text = block[u"text"].toString();
            if (block[u"prompt_cache_breakpoint"].isObject())
                marked.append(chat.prompt.first(chat.prompt.indexOf(text) + text.size()));
        }
        if (body[u"prompt_cache_options"][u"mode"].toString() != u"explicit")
            marked.append(chat.prompt);
        const QJsonObject settings{{"model", body[u"model"]},
                                   {"format", body[u"response_format"]},
                                   {"effort", body[u"reasoning_effort"]}};
        m_cache.use(toJson(settings), marked, chat.tokens);
    }

private:
    [[nodiscard]] QString rejectedParameter(const QJsonValue &body) const override
    {
        QStringList known{"model",
                          "messages",
                          "stream",
                          "stream_options",
                          "store",
                          "max_completion_tokens",
                          "reasoning_effort",
                          "prompt_cache_options",
                          "response_format",
                          "tools"};
        if (body[u"tools"].isArray() && body[u"reasoning_effort"].toString() != u"none")
            return "reasoning_effort";
        known.removeIf([this](const QString &name) { return setup().unknownParameters.contains(name); });
        if (!known.contains("prompt_cache_options")
            && body[u"messages"][1][u"content"][0][u"prompt_cache_breakpoint"].isObject())
            return "messages[1].content[0].prompt_cache_breakpoint";
        return unknownField(body, known);
    }

    [[nodiscard]] QJsonObject listEntry(const ServedModel &model) const override
    {
        return {{"id", model.name}};
    }
    [[nodiscard]] Response refusalOfTools() const override
    {
        return failure(400, "invalid_request_error", "Unsupported value: none", "reasoning_effort");
    }

    [[nodiscard]] QString overflowCode() const override { return "context_length_exceeded"; }

    PromptCache m_cache{1024};
};

/// As strict as the strictest of the servers that imitate OpenAI.
class CompatibleDialect final : public CompletionsDialect {
public:
    using CompletionsDialect::CompletionsDialect;

private:
    [[nodiscard]] QString rejectedParameter(const QJsonValue &body) const override
    {
        for (const QJsonValue &message : itemsOf(body[u"messages"])) {
            if (!message[u"content"].isString() || message[u"role"].toString() == u"developer")
                return "messages";
        }
        QStringList known{"model",           "messages", "stream",      "stream_options",  "max_tokens",
                          "response_format", "tools",    "temperature", "presence_penalty"};
        if (setup().hasLogProbabilities)
            known << "logprobs" << "top_logprobs";
        return unknownField(body, known + setup().extraParameters);
    }

    [[nodiscard]] QJsonObject listEntry(const ServedModel &model) const override
    {
        return {{"id", model.name}, {"meta", QJsonObject{{"n_ctx", model.contextTokens}}}};
    }

    [[nodiscard]] Response refusalOfTools() const override
    {
        return failure(500, "server_error", "tools param requires --jinja flag");
    }

    [[nodiscard]] QString overflowCode() const override { return "exceed_context_size_error"; }
};

} // namespace

std::unique_ptr<Dialect> makeOpenAiDialect(const ServerSetup &setup)
{
    return std::make_unique<OpenAiDialect>(setup);
}

std::unique_ptr<Dialect> makeCompatibleDialect(const ServerSetup &setup)
{
    return std::make_unique<CompatibleDialect>(setup);
}

} // namespace stet::test
