#pragma once

#include "base/result.h"
#include "formats/paper.h"
#include "formats/rich/richtext.h"

#include <QImage>

#include <atomic>

class QPagedPaintDevice;

/// Pages need fonts, and so a QGuiApplication, though no display. Any thread may make them.
namespace stet::pages {

/// Paints the texts, each from a new page, on a device that has no margins of its own. Only the device's page
/// ranges are painted, if it has any.
[[nodiscard]] Result<void> paint(const QList<rich::Text> &texts, QPagedPaintDevice &device,
                                 const std::atomic_bool &isCancelled = false);

[[nodiscard]] Result<QByteArray> writePdf(const QList<rich::Text> &texts, Paper paper,
                                          const std::atomic_bool &isCancelled);

/// Of a page as a picture.
inline constexpr int pixelsPerPoint = 2;

/// At most `count` of them, as pictures.
[[nodiscard]] QList<QImage> firstPages(const QList<rich::Text> &texts, Paper paper, int count);

} // namespace stet::pages
