#pragma once

#include "memory/turn.h"

namespace stet::memory {

/// The text itself if it fits. Otherwise its most telling sentences in their order, with “…” for each gap.
[[nodiscard]] QString shorten(const QString &text, qint64 tokens, const Calibration &calibration);

/// The most telling sentences of each speaker. The writer's come first, and get most of the room.
[[nodiscard]] QString extract(const Turns &turns, qint64 tokens, const Calibration &calibration);

} // namespace stet::memory
