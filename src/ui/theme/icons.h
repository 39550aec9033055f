#pragma once

#include "manuscript/advisor.h"

#include <QIcon>

namespace stet {

/// One of the icons listed in cmake/Assets.cmake. With no colour it follows the theme's muted text.
[[nodiscard]] QIcon icon(const QString &name, const QColor &colour = {});

[[nodiscard]] QIcon applicationIcon();

/// The advisor with this id; for any other author, a plain one made from the name.
[[nodiscard]] Advisor appearanceOf(const Advisors &advisors, const QString &author);

/// The advisor's initial in a disc of its colour.
void paintBadge(QPainter &painter, const QRectF &rect, const Advisor &advisor);
[[nodiscard]] QIcon badgeIcon(const Advisor &advisor);

} // namespace stet
