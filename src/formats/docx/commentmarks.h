#pragma once

#include "formats/rich/richtext.h"

namespace stet::docx {

/// The paragraphs with a run at the start and the end of each comment, whose target is its index.
[[nodiscard]] rich::Paragraphs withCommentMarks(rich::Paragraphs paragraphs,
                                                const QList<rich::Comment> &comments);

} // namespace stet::docx
