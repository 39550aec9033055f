#pragma once

#include "llm/callrecord.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet {

/// A tool as a model is told of it.
struct ToolSpec {
    QString name;
    QString description;
    QByteArray parameters; ///< A JSON schema, as text to keep its order.
};

struct ToolCall {
    QString id;
    QString name;
    QString arguments; ///< As the model wrote them, which need not be JSON.
    QJsonObject extra; ///< What its provider wants back with it.

    /// No arguments at all are an empty object. The error's message is a phrase.
    [[nodiscard]] Result<QJsonObject> parsedArguments() const;

    friend bool operator==(const ToolCall &, const ToolCall &) = default;
};

/// A token that a model wrote, and the likeliest that it might have written there.
struct TokenChoice {
    struct Token {
        QString text;
        double logProbability = 0;
    };

    Token written;
    QList<Token> likeliest;
};

/// One whole turn of a model.
struct ModelReply {
    QString text;
    QJsonObject object; ///< The text as JSON, if the request had a schema.
    QList<ToolCall> calls;
    /// What else its provider wants back with it, such as signed thoughts. Only adapters read it.
    QJsonArray raw;
    std::optional<TokenCounts> tokens;
    QList<TokenChoice> choices;
};

struct ToolResult {
    QString text;
    bool isError = false;
};

/// A reply that called tools, with a result for each call in the same order.
struct ToolRound {
    ModelReply reply;
    QList<ToolResult> results;
};

} // namespace stet
