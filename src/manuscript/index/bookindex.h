#pragma once

#include "base/result.h"
#include "text/booktext.h"

namespace stet {

/// The kinds of file that give a book's order.
enum class IndexKind {
    None,
    Summary,  ///< `SUMMARY.md`, of mdBook and GitBook.
    Leanpub,  ///< `Book.txt`.
    Longform, ///< An Obsidian note with `longform:` in its front matter.
    Quarto,   ///< `_quarto.yml`.
};

struct IndexLine {
    BookEntry entry;     ///< Its path counts from the index's own folder.
    Range lines;         ///< Whole lines of the index, with the last one's break.
    QString wording;     ///< What follows the indent and the bullet, to be written again as it is.
    bool isBare = false; ///< A link of `SUMMARY.md` that is no list item, and so has no number.
};

struct BookIndex {
    QList<IndexLine> lines;
    QString title;
    QString draft;        ///< Longform's name for this one of several.
    QString folder;       ///< Longform's folder of scenes, with a `/` at its end unless it is empty.
    QStringList ignored;  ///< Longform's wildcards for files that are not to be offered.
    qsizetype start = 0;  ///< Where entries go if there are none yet.
    qsizetype indent = 0; ///< Of the outermost entries in YAML, or of each level in `SUMMARY.md`.
    QChar bullet = u'-';

    /// Each file once.
    [[nodiscard]] QList<BookEntry> entries() const;
};

/// The error of a broken one names its line.
[[nodiscard]] Result<BookIndex> readIndex(IndexKind kind, const QString &text);
/// The edits that give an index these entries. They touch only the lines of entries that have changed.
[[nodiscard]] Result<Edits> editsToIndex(IndexKind kind, const QString &text,
                                         const QList<BookEntry> &entries);
/// How deep an entry may lie.
[[nodiscard]] int deepestIn(IndexKind kind);

} // namespace stet
