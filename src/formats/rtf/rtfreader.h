#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/rich/rawtext.h"

namespace stet::rtf {

[[nodiscard]] bool isRichText(QByteArrayView bytes);

/// Reads within the limits of a Word file. Of one that is cut off it gives what there is, and says so in
/// `losses`.
[[nodiscard]] Result<rich::RawText> read(QByteArrayView bytes, const QString &imageFolder, Losses &losses);

} // namespace stet::rtf
