#pragma once

#include "base/result.h"
#include "formats/epub/publication.h"

#include <QDateTime>

namespace stet::epub {

/// EPUB 3. Without an `identifier`, such as an ISBN, it gets one that lasts as long as its title and author.
[[nodiscard]] Result<QByteArray> write(const Publication &book, const QString &identifier,
                                       const QDateTime &time);

} // namespace stet::epub
