#pragma once

#include <QStringList>

namespace stet::test::word {

/// What a program such as pandoc prints. It is fatal if that fails, or is not installed.
QString outputOf(const QString &program, const QStringList &arguments);

} // namespace stet::test::word
