#pragma once

#include <QString>

#include <array>
#include <optional>

namespace stet {

/// The words that stand for an enum's values in files, JSON and options, in the order of its values.
/// They are part of Stet's stored formats, and are never translated.
template<typename Enum, size_t Count>
struct EnumNames {
    std::array<const char *, Count> names;

    [[nodiscard]] QString operator[](Enum value) const { return QString::fromLatin1(names[size_t(value)]); }

    /// Ignores case, which models let drift.
    [[nodiscard]] std::optional<Enum> parse(QStringView name) const
    {
        for (size_t i = 0; i < Count; ++i) {
            if (name.compare(QLatin1StringView(names[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return {};
    }
};

template<typename Enum, typename... Names>
constexpr auto enumNames(Names... names)
{
    return EnumNames<Enum, sizeof...(Names)>{{names...}};
}

} // namespace stet
