#pragma once

#include "base/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet {

/// The error's message is a phrase, for the caller to put into a sentence.
[[nodiscard]] Result<QJsonObject> parseObject(const QByteArray &json);

/// The items of an array; none for any other value.
[[nodiscard]] QList<QJsonValue> valuesOf(const QJsonValue &array);

/// On one line.
[[nodiscard]] QString compactJson(const QJsonObject &object);

/// Writes a JSON document of which some parts are text already, and must keep their order of keys.
class JsonWriter {
public:
    /// A value that write() will replace with `json`.
    [[nodiscard]] QJsonValue verbatim(const QByteArray &json);

    [[nodiscard]] QByteArray write(const QJsonObject &object) const;

private:
    QList<std::pair<QByteArray, QByteArray>> m_verbatim;
};

} // namespace stet
