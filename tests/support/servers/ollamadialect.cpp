#include "support/servers/dialect.h"

#include <QJsonDocument>

namespace stet::test {
namespace {

class OllamaDialect final : public Dialect {
public:
    using Dialect::Dialect;

    [[nodiscard]] QString chatPath() const override { return "/api/chat"; }
    [[nodiscard]] QByteArray contentType() const override { return "application/x-ndjson"; }

    [[nodiscard]] std::optional<Response> readChat(Chat &chat) const override
    {
        const QJsonValue body = chat.body;
        const ServedModel *model = modelOf(body);
        if (!model)
            return describe(Trouble::NoModel);
        if (model->embeds || ((body[u"think"].toBool() || body[u"think"].isString()) && !model->thinks)
            || (chat.offersTools() && !model->hasTools))
            return failure(400, "this model does not support that");
        QStringList texts;
        for (const QJsonValue &message : itemsOf(body[u"messages"])) {
            if (!message[u"content"].isString())
                return failure(400, "json: cannot unmarshal array into a field of type string");
            for (const QJsonValue &call : itemsOf(message[u"tool_calls"])) {
                if (!call[u"function"][u"arguments"].isObject())
                    return failure(400, "json: cannot unmarshal string into a field of type object");
            }
            if (message[u"role"].toString() == u"tool")
                chat.results.append(message[u"content"].toString());
            texts.append(message[u"content"].toString());
        }
        chat.prompt = texts.join("\n\n");

        const qint64 context = std::min(body[u"options"][u"num_ctx"].toInteger(4096), model->contextTokens);
        if (countTokens(chat.prompt) + countToolTokens(body) > context) {
            if (!body[u"truncate"].toBool(true))
                return describe(Trouble::TooLong);
            chat.prompt = chat.prompt.right(context); // Silently, as the real one does.
        }
        chat.tokens.input = countTokens(chat.prompt) + countToolTokens(body);
        return {};
    }

    [[nodiscard]] Response serve(const Request &request) const override
    {
        const QString path = request.url.path();
        if (path == u"/api/version")
            return {200, {{"version", setup().version}}};
        if (path == u"/api/tags") {
            QJsonArray entries;
            for (const ServedModel &model : setup().models)
                entries.append(withHost({{"name", model.name}, {"size", 3'400'000'000LL}}, model));
            return {200, {{"models", entries}}};
        }
        const ServedModel *model = modelOf(QJsonDocument::fromJson(request.body).object());
        if (path == u"/api/embed" && model)
            return embed(QJsonDocument::fromJson(request.body).object(), *model);
        if (path != u"/api/show" || !setup().describesModels || !model)
            return describe(Trouble::NoModel);
        const QJsonObject info{{"general.architecture", "llama"},
                               {"llama.context_length", model->contextTokens}};
        QJsonArray abilities{model->embeds ? QString("embedding") : QString("completion")};
        if (model->hasTools && !model->embeds)
            abilities.append("tools");
        return {200, withHost({{"model_info", info}, {"capabilities", abilities}}, *model)};
    }

    [[nodiscard]] Response describe(Trouble trouble) const override
    {
        switch (trouble) {
        case Trouble::BadKey:
            return failure(401, "unauthorized");
        case Trouble::NoModel:
            return failure(404, "model not found");
        case Trouble::RateLimit:
            return failure(429, "too many requests");
        case Trouble::NoCredit:
            return failure(429, "you have reached your weekly usage limit");
        case Trouble::ServerFault:
            return failure(500, "model requires more system memory than is available");
        case Trouble::Overloaded:
            return failure(503, "server busy, please try again");
        case Trouble::TooLong:
            break;
        }
        return failure(400, "the input length exceeds the context length");
    }

    [[nodiscard]] QByteArray opening(const TokenCounts & /*tokens*/) const override { return {}; }

    [[nodiscard]] QByteArray thoughtEvent(const QString &thoughts) const override
    {
        return toJson({{"message", QJsonObject{{"content", ""}, {"thinking", thoughts}}}, {"done", false}})
               + '\n';
    }

    [[nodiscard]] QByteArray textEvent(const QString &text) const override
    {
        return toJson({{"message", QJsonObject{{"role", "assistant"}, {"content", text}}}, {"done", false}})
               + '\n';
    }

    [[nodiscard]] QByteArray closing(Ending ending, const TokenCounts &tokens) const override
    {
        if (ending == Ending::Error)
            return toJson(describe(Trouble::ServerFault).body) + '\n';
        return toJson({{"done", true},
                       {"done_reason", ending == Ending::OutputLimit ? QString("length") : QString("stop")},
                       {"prompt_eval_count", tokens.input},
                       {"eval_count", tokens.output}})
               + '\n';
    }

    [[nodiscard]] QByteArray callsAndClosing(const QList<ScriptedCall> &calls,
                                             const Chat &chat) const override
    {
        QByteArray lines;
        // With a format, the real one makes no calls.
        for (qsizetype i = 0; i < calls.size() && !chat.body.contains(u"format"); ++i) {
            const QJsonObject function{
                {"index", i},
                {"name", calls[i].name},
                {"arguments", QJsonDocument::fromJson(calls[i].arguments.toUtf8()).object()}};
            const QJsonArray one{QJsonObject{{"id", callId(chat, i)}, {"function", function}}};
            lines += toJson({{"message", QJsonObject{{"content", ""}, {"tool_calls", one}}}, {"done", false}})
                     + '\n';
        }
        return lines + closing(Ending::Done, chat.tokens);
    }

private:
    [[nodiscard]] const ServedModel *modelOf(const QJsonValue &body) const
    {
        const QString name = body[u"model"].toString();
        if (!name.endsWith(":local"))
            return setup().find(name);
        const ServedModel *model = setup().find(name.chopped(6));
        return model && model->isCloudAlias ? nullptr : model;
    }

    [[nodiscard]] Response embed(const QJsonValue &body, const ServedModel &model) const
    {
        if (!model.embeds)
            return failure(400, "this model does not support embeddings");
        QJsonArray vectors;
        qint64 tokens = 0;
        for (const QJsonValue &text : itemsOf(body[u"input"])) {
            QJsonArray vector;
            for (const double number : setup().embedding
                                           ? setup().embedding(text.toString())
                                           : QList<double>{double(text.toString().size()), 0.5, -1})
                vector.append(number);
            vectors.append(vector);
            tokens += countTokens(text.toString());
        }
        return {200, {{"embeddings", vectors}, {"prompt_eval_count", tokens}}};
    }

    static QJsonObject withHost(QJsonObject entry, const ServedModel &model)
    {
        if (model.isCloudAlias)
            entry.insert("remote_host", "https://cloud.invalid");
        return entry;
    }

    static Response failure(int status, const QString &message) { return {status, {{"error", message}}}; }
};

} // namespace

std::unique_ptr<Dialect> makeOllamaDialect(const ServerSetup &setup)
{
    return std::make_unique<OllamaDialect>(setup);
}

} // namespace stet::test
