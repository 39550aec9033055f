#pragma once

#include <QFont>

/// Stet's three faces. Each is loaded from beside the program on first use, unless it is installed.
namespace stet::fonts {

[[nodiscard]] QFont controls(int pixels = 13, QFont::Weight weight = QFont::Normal);

/// An empty `family` is the bundled reading face.
[[nodiscard]] QFont prose(int pixels, const QString &family = {});

[[nodiscard]] QString monospaceFamily();

} // namespace stet::fonts
