#pragma once

#include "formats/markdown/markdowntext.h"
#include "formats/rich/richtext.h"

namespace stet::rich {

/// Writes a paragraph's runs so that Markdown reads them back as they are: whatever looks like markup is
/// escaped, and emphasis that stars cannot express gets a tag. A line after a break opens with `indent`.
void writeInlines(MarkdownText &out, const Paragraph &paragraph, const QString &indent);

} // namespace stet::rich
