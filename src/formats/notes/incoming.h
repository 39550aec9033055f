#pragma once

#include "formats/markdown/changes.h"
#include "formats/notes/annotations.h"

namespace stet {

/// Makes notes on `markdown` of a text's comments and of `changes`, and threads of their replies. A comment
/// on its own author's change becomes that change's reason. Resolved comments become notes that are done.
[[nodiscard]] Annotations annotationsOf(const rich::Text &text, const rich::MarkdownText &markdown,
                                        const QList<rich::Change> &changes, const AuthorNames &names);

} // namespace stet
