#pragma once

#include "support/servers/modelserver.h"

namespace stet::test {

[[nodiscard]] inline Answer jsonAnswer(const QJsonObject &reply)
{
    return {.text = QString::fromUtf8(toJson(reply))};
}

/// Whether the chat's schema, at any provider, has this field.
[[nodiscard]] inline bool asksFor(const Chat &chat, const QByteArray &field)
{
    return chat.rawBody.contains('"' + field + "\":{");
}

} // namespace stet::test
