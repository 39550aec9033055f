#pragma once

#include "manuscript/blocks.h"
#include "text/dialects.h"

namespace stet {

/// findDialectSpans() for a whole Markdown text. Each of a book's files is read alone.
/// Of front matter, only the private comments count.
[[nodiscard]] DialectSpans findSpansInBook(QStringView text);

enum class Comments { Withheld, Shared };

/// What of a text is not for a model to read, in order and apart: its front matter, its private comments, and
/// a screenplay's notes and boneyards. If the writer shares them, only the labels of a book's files.
[[nodiscard]] QList<Range> findWithheld(QStringView text, Syntax syntax,
                                        Comments comments = Comments::Withheld);

/// For words that are quoted apart from their text.
[[nodiscard]] QString withoutWithheld(QStringView words, Syntax syntax);

} // namespace stet
