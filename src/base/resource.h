#pragma once

#include <QHash>
#include <QStringList>

namespace stet {

/// A file built into the program from `resources/`. A missing one is a fault of the build, and fatal.
[[nodiscard]] QByteArray resourceBytes(const QString &path);
[[nodiscard]] QString resourceText(const QString &path);

/// The lines of a built-in list, without blank lines and `#` comments.
[[nodiscard]] QStringList resourceLines(const QString &path);

/// Replaces each `{{name}}` in one pass, so that a value is never itself read as a template.
[[nodiscard]] QString fillTemplate(QStringView pattern, const QHash<QString, QString> &values);

} // namespace stet
