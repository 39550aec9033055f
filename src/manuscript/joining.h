#pragma once

#include "manuscript/frontmatter.h"
#include "manuscript/manuscript.h"
#include "manuscript/note.h"

/// Between a book of many files and the same book as one file.
namespace stet {

/// That of the first file, unless it is only a chapter's own, as it is when other files have titles too.
[[nodiscard]] FrontMatter frontMatterOfBook(QStringView text, const FileSpans &files);

struct JoinOptions {
    Syntax syntax = Syntax::Markdown;
    QString toBase = ".";         ///< The way from the one file's folder to the book's, for its pictures.
    bool keepsFrontMatter = true; ///< That of each file becomes a private comment. Otherwise it is left out.
};

/// Makes one file of a book. Parts and titled files get headings, and other files a scene break between them.
/// Footnotes keep to their own files, and pictures are still found. A lone file needs no edits.
[[nodiscard]] Edits editsToJoin(const QString &text, const JoinOptions &options);

/// Makes a book of one file, with a file for each part and chapter, and one for what comes before them.
/// `nameFor` gives a file's name for a title, without a suffix.
[[nodiscard]] Edits editsToSplit(const Manuscript &manuscript, const QString &suffix,
                                 const QString &toOldFolder,
                                 const std::function<QString(const QString &title)> &nameFor);

/// Gives new labels to the footnotes of `file` that `taken` has already, and adds its labels to those.
[[nodiscard]] Edits editsToKeepFootnotesApart(const Manuscript &manuscript, Range file, QSet<QString> &taken);

/// The notes as they stand in `result`, which the edits have made.
[[nodiscard]] QList<Note> notesAfter(QList<Note> notes, const Edits &edits, QStringView result);

} // namespace stet
