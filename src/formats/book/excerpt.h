#pragma once

#include "base/result.h"
#include "manuscript/chapterlist.h"
#include "text/edit.h"

/// Some of a book's chapters, as a text of their own.
namespace stet {

/// Reads "1-3", "2,5" or "7-". Each number is one that ChapterList::find() knows. If several chapters print
/// it, it is the first from the start of its range.
[[nodiscard]] Result<ChapterIndexes> readChapterChoice(const ChapterList &chapters, const QString &choice);

/// What an agent means by the first three chapters: with a prologue, and without the pages before that.
[[nodiscard]] ChapterIndexes firstThreeOf(const ChapterList &chapters);

/// The cuts that leave these chapters, with the front matter, the headings above them, and the footnotes and
/// links that they use.
[[nodiscard]] Edits cutsLeaving(const Manuscript &manuscript, const ChapterIndexes &chosen);

} // namespace stet
