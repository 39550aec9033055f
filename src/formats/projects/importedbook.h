#pragma once

#include "formats/importing.h"

#include <functional>

namespace stet {

/// Another program's project as a folder of Markdown files.
struct ImportedBook {
    struct File {
        QString path; ///< Within the folder.
        Imported draft;
        bool isListed = false; ///< In the summary, as part of the manuscript.
    };

    /// A PDF or the like. It may be large, so it is read only when it is to be copied.
    struct Attachment {
        QString path;
        std::function<Result<QByteArray>()> read;
    };

    QString summary; ///< The text of `SUMMARY.md`.
    QList<File> files;
    QList<Attachment> attachments;
    Losses losses;
    QString source; ///< The project's own folder, if it has one.
};

/// Whether importProject() is meant to read it. That goes by its name, or for a folder by the index that it
/// holds.
[[nodiscard]] bool isProject(const QString &path);

/// Quickly finds most of what would make importProject() fail. Returns a name for the book's folder.
[[nodiscard]] Result<QString> checkProject(const QString &path);

/// Reads a Scrivener 3 or novelWriter project: its folder, its index file, or a zip archive of it.
[[nodiscard]] Result<ImportedBook> importProject(const QString &path, const AuthorNames &names = {});

/// Writes all of the book or nothing. `folder` must be new or empty. An attachment that cannot be read is
/// taken out of `book`, and added to its losses.
[[nodiscard]] Result<void> saveBook(ImportedBook &book, const QString &folder);

} // namespace stet
