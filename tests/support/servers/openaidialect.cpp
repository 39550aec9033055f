#include "support/servers/dialect.h"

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
            !fault.isEmpty() || !format[u"name"].isString())
            return failure(400, "invalid_request_error", fault, "response_format");

        QStringList texts;
        for (const QJsonValue &message : itemsOf(body[u"messages"])) {
            if (message[u"content"].isString())
                texts.append(message[u"content"].toString());
            for (const QJsonValue &block : itemsOf(message[u"content"]))
                texts.append(block[u"text"].toString());
        }
        chat.prompt = texts.join("\n\n");
        chat.tokens.input = countTokens(chat.prompt);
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

    [[nodiscard]] QByteArray textEvent(const QString &text) const override
    {
        return chunk({{"content", text}});
    }

    [[nodiscard]] QByteArray closing(Ending ending, const TokenCounts &tokens) const override
    {
        if (ending == Ending::Error)
            return event(describe(Trouble::ServerFault).body);
        const QJsonObject details{{"cached_tokens", tokens.cached},
                                  {"cache_write_tokens", tokens.cacheWrite}};
        const QJsonObject usage{{"prompt_tokens", tokens.input},
                                {"completion_tokens", tokens.output},
                                {"prompt_tokens_details", details}};
        return (ending == Ending::Refusal ? chunk({{"refusal", "I cannot help with that."}}) : QByteArray())
               + chunk({}, ending == Ending::OutputLimit ? QString("length") : QString("stop"))
               + event({{"choices", QJsonArray()}, {"usage", usage}}) + "data: [DONE]\r\n\r\n";
    }

protected:
    [[nodiscard]] virtual QString rejectedParameter(const QJsonValue &body) const = 0;
    [[nodiscard]] virtual QJsonObject listEntry(const ServedModel &model) const = 0;
    [[nodiscard]] virtual QString overflowCode() const = 0;

private:
    static Response failure(int status, const QString &code, const QString &message, const QString &name = {})
    {
        return {
            status,
            {{"error", QJsonObject{{"message", message}, {"type", code}, {"code", code}, {"param", name}}}}};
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
                          "response_format"};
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
        return unknownField(
            body, {"model", "messages", "stream", "stream_options", "max_tokens", "response_format"});
    }

    [[nodiscard]] QJsonObject listEntry(const ServedModel &model) const override
    {
        return {{"id", model.name}, {"meta", QJsonObject{{"n_ctx", model.contextTokens}}}};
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
