#pragma once

#include "base/result.h"
#include "formats/paper.h"
#include "formats/rich/richtext.h"

#include <QDateTime>

namespace stet::docx {

/// `time` is given as that of every comment and change.
[[nodiscard]] Result<QByteArray> write(const rich::Text &text, Paper paper, const QDateTime &time);

} // namespace stet::docx
