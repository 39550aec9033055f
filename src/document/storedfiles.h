#pragma once

#include "store/documents.h"
#include "text/booktext.h"

namespace stet {

/// A snapshot of a book's files as documents of the store. Each has its own row, the one that it has when it
/// is opened alone, so that it has one set of notes and one history. A lone file has none but the book's.
class StoredFiles {
public:
    /// `base` is the folder from which the labels in `text` count.
    StoredFiles(QString base, QString text);

    /// Those that have text.
    [[nodiscard]] const FileSpans &files() const { return m_files; }
    [[nodiscard]] QString textOf(const FileSpan &file) const { return file.text.of(m_text).toString(); }
    [[nodiscard]] QString absolute(const QString &path) const;

    /// Finds each by its text and its path, as opening it alone would.
    void identify(Database &database) const;
    [[nodiscard]] DocumentId idOf(Database &database, const FileSpan &file) const;
    /// Records that their texts are now on the disk, where they differ from the `earlier` ones.
    void setSaved(Database &database, const StoredFiles &earlier) const;

private:
    QString m_base;
    QString m_text;
    FileSpans m_files;
};

} // namespace stet
