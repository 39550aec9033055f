#pragma once

#include <QCoreApplication>

namespace stet {

/// Where a package keeps the fonts and dictionaries that it brings along.
[[nodiscard]] inline QString sharedFolder()
{
#ifdef Q_OS_MACOS
    return QCoreApplication::applicationDirPath() + "/../Resources";
#else
    return QCoreApplication::applicationDirPath() + "/../share/stet";
#endif
}

} // namespace stet
