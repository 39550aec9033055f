#pragma once

#include "base/json.h"
#include "cli/command.h"

namespace stet::cli {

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
    QString text = QString::fromUtf8(toBytes(json, indent));
    // JSON allows these controls unescaped, but Console would not let them through.
    for (char16_t control = 0x7F; control < 0xA0; ++control)
        text.replace(QChar(control), "\\u00" + QString::number(control, 16));
    return text;
}

} // namespace stet::cli
