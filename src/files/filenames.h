#pragma once

#include <QString>

namespace stet {

/// False for a name with a forbidden character or ending, and for a device's, such as `aux.md`.
[[nodiscard]] bool isNameForWindows(const QString &name);

/// The one path of an existing file: without links, and in the case that the disk has, if it ignores case.
[[nodiscard]] QString truePathOf(const QString &path);

} // namespace stet
