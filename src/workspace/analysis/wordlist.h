#pragma once

#include "base/result.h"

#include <QStringList>

namespace stet {

/// The words of a list, whatever stands between them. The personal dictionaries of Word, LibreOffice,
/// Hunspell and Aspell are such lists: their headers and flags are passed over, as are `#` comments.
[[nodiscard]] QStringList parseWordList(QStringView text);

/// Fails if the file cannot be read as text, or has no word in it.
[[nodiscard]] Result<QStringList> readWordList(const QString &path);

} // namespace stet
