#pragma once

#include "store/database.h"

/// Whole versions of a text. Each is cut into chunks at places that depend only on the bytes nearby, so a
/// new version costs only the chunks that changed.
namespace stet::texts {

using Id = qint64;

[[nodiscard]] QByteArray hashOf(QStringView text);

/// UTF-8 that, unlike QString::fromUtf8() and SQLite's text, keeps a U+FEFF at its start.
[[nodiscard]] QString fromBlob(QByteArrayView bytes);

/// The same text always gets the same id.
Id add(Database &database, QStringView text);
[[nodiscard]] std::optional<Id> find(Database &database, const QByteArray &hash);
[[nodiscard]] QString load(Database &database, Id id);

/// Deletes the versions that no note, snapshot or journal refers to.
void removeUnused(Database &database);

} // namespace stet::texts
