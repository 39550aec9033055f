#pragma once

#include "cli/command.h"

#include <nlohmann/json.hpp>

template<>
struct nlohmann::adl_serializer<QString> {
    template<typename Json>
    static void to_json(Json &json, const QString &text)
    {
        json = text.toStdString();
    }
};

namespace stet::cli {

/// Fields come out in the order in which they are put in.
using Json = nlohmann::ordered_json;

template<typename T>
[[nodiscard]] Json orNull(const std::optional<T> &value)
{
    return value ? Json(*value) : Json();
}

[[nodiscard]] inline Json orNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

/// An `indent` of -1 gives one line.
[[nodiscard]] inline QString toText(const Json &json, int indent = 2)
{
    QString text = QString::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
    // JSON allows these controls unescaped, but Console would not let them through.
    for (char16_t control = 0x7F; control < 0xA0; ++control)
        text.replace(QChar(control), "\\u00" + QString::number(control, 16));
    return text;
}

} // namespace stet::cli
