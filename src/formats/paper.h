#pragma once

#include "base/names.h"

#include <QLocale>
#include <QSize>

namespace stet {

enum class Paper { A4, Letter };
inline constexpr auto paperNames = enumNames<Paper>("a4", "letter");

/// In points.
[[nodiscard]] constexpr QSizeF sizeOf(Paper paper)
{
    return paper == Paper::A4 ? QSizeF(595.3, 841.9) : QSizeF(612, 792);
}

[[nodiscard]] inline Paper localPaper()
{
    const QLocale::Territory territory = QLocale::system().territory();
    const bool usesLetter = territory == QLocale::UnitedStates || territory == QLocale::Canada
                            || territory == QLocale::Mexico || territory == QLocale::Philippines;
    return usesLetter ? Paper::Letter : Paper::A4;
}

} // namespace stet
