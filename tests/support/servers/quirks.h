#pragma once

#include "support/servers/modelserver.h"

namespace stet::test {

// Real servers, as their vendors' pages and bug trackers describe them.

using Responder = std::function<Answer(const Chat &)>;

/// Answers so whenever `applies`, or always.
[[nodiscard]] inline ModelServer::Gate refusing(int status, const QByteArray &words,
                                                const std::function<bool(const QJsonValue &)> &applies = {})
{
    return [=](const QJsonValue &body, Exchange &exchange) {
        const bool refuses = !applies || applies(body);
        if (refuses)
            exchange.respond(status, words);
        return refuses;
    };
}

/// DeepSeek, for the types that it lacks. JSON of any form must be asked for by name.
[[nodiscard]] inline ModelServer::Gate withoutFormats(const QStringList &types)
{
    return refusing(400,
                    R"({"error":{"message":"This response_format type is unavailable now","param":null}})",
                    [=](const QJsonValue &body) {
                        const QString type = body[u"response_format"][u"type"].toString();
                        return types.contains(type)
                               || (type == u"json_object" && !toJson(body.toObject()).contains("JSON"));
                    });
}

/// Anthropic, to a key that is not scoped to a workspace.
[[nodiscard]] inline ModelServer::Gate wantingWorkspace(const QByteArray &id)
{
    return [=](const QJsonValue &body, Exchange &exchange) {
        return exchange.request().headers.value("anthropic-workspace-id") != id
               && refusing(
                   400,
                   R"({"type":"error","error":{"type":"invalid_request_error","message":"anthropic-workspace-id is required"}})")(
                   body, exchange);
    };
}

/// LM Studio, which says so inside a stream of status 200, and with no code.
[[nodiscard]] inline ModelServer::Gate overflowingAt(qint64 tokens)
{
    return [=](const QJsonValue &body, Exchange &exchange) {
        if (countTokens(body[u"messages"][0][u"content"].toString()
                        + body[u"messages"][1][u"content"].toString())
            <= tokens)
            return false;
        const QString words =
            QString("The model is loaded with context length of only %1 tokens.").arg(tokens);
        exchange.beginStream("text/event-stream");
        exchange.stream("event: error\ndata: "
                        + toJson({{"error", QJsonObject{{"message", words}}}, {"message", words}}) + "\n\n");
        exchange.endStream();
        return true;
    };
}

/// A model whose thoughts take this many of the reply's tokens, unless its template is told to skip them.
[[nodiscard]] inline Responder thinkingFor(qint64 tokens, const Responder &model)
{
    return [=](const Chat &chat) {
        if (!chat.body[u"chat_template_kwargs"][u"enable_thinking"].toBool(true))
            return model(chat);
        Answer answer = chat.body[u"max_tokens"].toInteger() > tokens ? model(chat)
                                                                      : Answer{.ending = Ending::OutputLimit};
        answer.thoughts = "Let me see.";
        return answer;
    };
}

/// LM Studio with a thinking model, which holds the thoughts to the schema and leaves the content empty.
[[nodiscard]] inline Responder answeringInThoughts(const Responder &model)
{
    return [=](const Chat &chat) {
        return chat.body.contains(u"response_format") ? Answer{.thoughts = model(chat).text} : model(chat);
    };
}

/// Ollama, which gives `broken` for a format while `think` is false.
[[nodiscard]] inline Responder needingThought(const Answer &broken, const Responder &model)
{
    return [=](const Chat &chat) {
        return chat.body.contains(u"format") && !chat.body[u"think"].toBool(true) ? broken : model(chat);
    };
}

} // namespace stet::test
