#pragma once

#include "formats/notes/annotations.h"
#include "formats/rich/structure.h"
#include "manuscript/manuscript.h"

namespace stet {

/// The open notes on a draft, in the terms of Word.
struct MarkedCopy {
    Edits edits;                     ///< Those that are tracked.
    QList<rich::Revision> revisions; ///< One for each edit.
    QList<rich::Comment> comments;   ///< Their ranges are positions in the Redline of `edits`.
};

/// Of suggestions that overlap, one is tracked and the others are worded in its thread. A person's comes
/// before an advisor's, and a major one before a minor. A comment on a footnote goes on its mark, since
/// LibreOffice cannot open a file with one inside.
[[nodiscard]] MarkedCopy markUp(const Manuscript &manuscript, const QList<rich::FootnotePlace> &footnotes,
                                const Annotations &annotations, const AuthorNames &names);

} // namespace stet
