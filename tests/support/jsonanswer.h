#pragma once

#include "support/servers/modelserver.h"

namespace stet::test {

[[nodiscard]] inline Answer jsonAnswer(const QJsonObject &reply)
{
    return {.text = QString::fromUtf8(toJson(reply))};
}

/// Whether the chat's schema, at any provider or in its prompt, has this field.
[[nodiscard]] inline bool asksFor(const Chat &chat, const QByteArray &field)
{
    const QByteArray definition = '"' + field + "\":{";
    return chat.rawBody.contains(definition) || chat.prompt.contains(QString::fromUtf8(definition));
}

} // namespace stet::test
