#pragma once

#include <QHash>
#include <QImage>
#include <QStringList>

namespace stet::pages {

/// The first `count` screens of some pages of Stet's own HTML, much as an e-reader would show them.
/// `pictures` are by their `src`.
[[nodiscard]] QList<QImage> firstScreens(const QStringList &pages, const QHash<QString, QByteArray> &pictures,
                                         int count);

} // namespace stet::pages
