#pragma once

#include "formats/losses.h"

/// Symbol, Wingdings and their like draw other signs for ordinary letters: an "m" in Symbol is a "μ".
namespace stet::rich {

[[nodiscard]] bool isSymbolFont(const QString &font);

/// What `text` shows in this font. A sign that Unicode has no known place for becomes the private character
/// that Word uses for it, and is listed.
[[nodiscard]] QString fromSymbolFont(const QString &text, const QString &font, Losses &losses);

} // namespace stet::rich
