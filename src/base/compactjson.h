#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace stet {

/// On one line.
[[nodiscard]] QString compactJson(const QJsonObject &object);
[[nodiscard]] QString compactJson(const QJsonArray &array);

/// On one line and in quotation marks, so that it cannot run into what surrounds it.
[[nodiscard]] QString jsonString(const QString &text);

} // namespace stet
