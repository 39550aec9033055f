#pragma once

#include <QJsonObject>

#include <optional>

namespace stet {

/// Where and how `value` first breaks `schema`, as a phrase; nothing if it conforms.
[[nodiscard]] std::optional<QString> findSchemaFault(const QJsonValue &value, const QJsonObject &schema);

/// The same for what a model wrote, which may have fields that the schema lacks, and enums in any case.
[[nodiscard]] std::optional<QString> findReplyFault(const QJsonValue &value, const QJsonObject &schema,
                                                    const QStringList &optional = {});

} // namespace stet
