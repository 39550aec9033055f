#pragma once

#include "formats/projects/importedbook.h"
#include "workspace/exchange/imports.h"

namespace stet {

/// A project that has become a book.
struct BookArrival {
    QString folder;
    ImportedBook book;
    QList<Arrival> annotated; ///< One for each file that has notes.
};

/// Whether it has to be imported, and cannot be opened as it is.
[[nodiscard]] bool needsImport(const QString &path);

/// Writes a Scrivener or novelWriter project as a new folder, and stores each file's comments as its notes.
[[nodiscard]] JobPtr<BookArrival> importBook(Workspace &workspace, const QString &path,
                                             const QString &folder);

} // namespace stet
