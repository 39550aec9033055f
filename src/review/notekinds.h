#pragma once

#include <QStringList>

namespace stet {

/// What a model may say that a note is about, apart from `other`.
[[nodiscard]] const QStringList &noteTopics();

/// A Note::kind() as a heading, such as "Clichés".
[[nodiscard]] QString kindName(const QString &kind);

} // namespace stet
