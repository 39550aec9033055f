#pragma once

#include "files/filebytes.h"
#include "manuscript/index/bookindex.h"

#include <QMap>

namespace stet {

/// What a book's folder holds, and in what order. Paths count from `base`.
struct FolderContents {
    QString root;      ///< The folder that was opened. Nothing outside it is read unasked.
    QString base;      ///< The index's folder, or else `root`.
    QString indexPath; ///< Absolute. Empty if there is no index.
    IndexKind kind = IndexKind::None;
    std::optional<Error> indexProblem; ///< The entries are then in natural order.
    QString title;
    QString newFileFolder;         ///< Where Longform expects scenes.
    QMap<QString, QString> drafts; ///< Their names, by the absolute paths of their indexes.
    QList<BookEntry> entries;
    QStringList others;  ///< The text files that are neither entries nor indexes, and those in the trash.
    QStringList ignored; ///< Wildcards for those of them that are not to be offered.
    QStringList folders; ///< Absolute.

    /// What tells this book from others: Longform's index, since a folder may have several; else `base`.
    [[nodiscard]] const QString &identity() const { return kind == IndexKind::Longform ? indexPath : base; }
    [[nodiscard]] QString absolute(const QString &path) const;
};

inline const QString trashFolder = ".trash/";
inline const QString summaryName = "SUMMARY.md";

/// Whether it is a folder, or the index of a book.
[[nodiscard]] bool isBookPath(const QString &path);
/// The folder from which the labels of the book with that identity count.
[[nodiscard]] QString baseOfBook(const QString &identity);

/// Takes a folder or an index, and writes nothing. With `root`, an index is read as part of that folder.
[[nodiscard]] Result<FolderContents> readFolder(const QString &path, const QString &root = {});
[[nodiscard]] Result<FolderContents> readFolderAgain(const FolderContents &known);
/// With ErrorCode::Conflict if it leads outside the folder, unless `mayLeave`.
[[nodiscard]] Result<DiskFile> readChapter(const FolderContents &folder, const QString &path,
                                           bool mayLeave = false);

/// For a sync client's "conflicted copy", the path of the file that it is a copy of; else empty.
[[nodiscard]] QString originalOfConflictedCopy(const QString &path);
/// A name for a file with this title that every system accepts.
[[nodiscard]] QString fileNameFor(const QString &title);

} // namespace stet
