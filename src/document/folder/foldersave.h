#pragma once

#include "document/folder/foldercontents.h"

#include <QDateTime>
#include <QHash>
#include <QSet>

namespace stet {

/// A file of a book as it was last read or written.
struct KnownFile {
    /// What tells, without reading it, that it has not changed.
    using Stamp = std::pair<qint64, QDateTime>;

    std::optional<QByteArray> bytes; ///< None if it is not on the disk; its format is still remembered.
    TextFormat format;
    Stamp stamp;

    [[nodiscard]] static Stamp stampOf(const QString &path);
};

/// All that Stet knows of a book's folder.
struct FolderState {
    FolderContents contents;
    QList<BookEntry> entries; ///< The order as it was last read or saved.
    QHash<QString, KnownFile> files;
    QMap<QString, Error> faults; ///< Why a file cannot be read.
};

/// The book's text: each entry with its label and what `read` gives for it, if anything.
[[nodiscard]] TextFile composeBook(const QList<BookEntry> &entries,
                                   const std::function<std::optional<TextFile>(const QString &path)> &read);
/// One file's part of the book's text, in that file's format.
[[nodiscard]] TextFile contentOf(const TextFile &book, const FileSpan &file, const FolderState &state);

struct OpenedFolder {
    FolderState state;
    TextFile book;
};

/// A file that cannot be read keeps its place, and the rest open.
[[nodiscard]] Result<OpenedFolder> openFolder(const QString &path, const QString &root = {});

/// What other programs have done to a folder.
struct FolderScan {
    FolderContents contents;
    QMap<QString, DiskFile> changed;
    QHash<QString, KnownFile::Stamp> stamps; ///< Of the files that were read, and are as they were.
    QMap<QString, Error> faults;
};

/// Looks at the index's files and those of `spans`. Of those that lead out of the folder, it reads
/// `followed`.
[[nodiscard]] Result<FolderScan> scanFolder(const FolderState &state, const FileSpans &spans,
                                            const QSet<QString> &followed);

struct FolderSave {
    FolderState state;
    QMap<QString, QString> renamed; ///< New paths, by old.
    bool hasMadeIndex = false;
    std::optional<Error> problem; ///< What was done before it has been done.
    QString failedFile;
};

/// What becomes of files that are no longer in the book. Any other stays as it is, where it is.
struct Departures {
    QHash<QString, TextFile> lastTexts; ///< These are saved once more.
    QSet<QString> disposable;           ///< These go to the trash.
};

/// Writes the files that differ from what is known of them, and then the order.
[[nodiscard]] FolderSave saveFolder(FolderState state, const TextFile &book, const Departures &departures);
/// Makes a folder, with an index, for a book's text. It must be new or empty.
[[nodiscard]] Result<void> writeNewFolder(const QString &path, const TextFile &book);

} // namespace stet
