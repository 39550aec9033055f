#pragma once

#include "formats/book/bookdetails.h"
#include "formats/rich/richtext.h"

/// What stands before a book's first words, and after its last.
namespace stet::rich {

/// Opens the text with the title and byline of `details`, in place of its own. A first heading that says
/// `ownTitle` is one of those.
void setTitleBlock(Text &text, const BookDetails &details, const QString &ownTitle);

/// The same, as William Shunn's format has it, for a text whose layout is Novel or Story. `Text::words` is
/// the length that it gives.
void setSubmissionBlock(Text &text, const BookDetails &details, const QString &ownTitle);

/// "END", which tells an editor that no page is missing.
void appendLastLine(Text &text);

} // namespace stet::rich
