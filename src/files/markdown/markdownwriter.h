#pragma once

#include "files/markdown/markdowntext.h"
#include "files/rich/richtext.h"

namespace stet::rich {

/// Writes each paragraph on one line. Tracked changes must have been resolved.
[[nodiscard]] MarkdownText writeMarkdown(const Paragraphs &paragraphs);

} // namespace stet::rich
