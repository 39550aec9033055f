#pragma once

#include "base/result.h"

#include <QJsonObject>

namespace stet {

/// The error's message is a phrase, for the caller to put into a sentence.
[[nodiscard]] Result<QJsonObject> parseObject(const QByteArray &json);

/// The items of an array; none for any other value.
[[nodiscard]] QList<QJsonValue> valuesOf(const QJsonValue &array);

} // namespace stet
