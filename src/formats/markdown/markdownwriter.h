#pragma once

#include "formats/markdown/markdowntext.h"
#include "formats/rich/richtext.h"

namespace stet::rich {

/// Whether it is code with a footnote's mark, a picture or a link. A block of code can hold none of those, so
/// it is written as an ordinary paragraph with its words as inline code.
[[nodiscard]] bool outgrowsCodeBlock(const Paragraph &paragraph);

/// Writes each paragraph on one line. Tracked changes must have been resolved.
[[nodiscard]] MarkdownText writeMarkdown(const Paragraphs &paragraphs);

} // namespace stet::rich
