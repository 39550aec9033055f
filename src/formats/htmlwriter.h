#pragma once

#include "formats/rich/richtext.h"

namespace stet::rich {

/// One page with the texts in order, which loads nothing and runs nothing. Its images are within it.
[[nodiscard]] QString writeHtml(const QList<Text> &texts);

} // namespace stet::rich
