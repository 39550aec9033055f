#pragma once

#include "cli/json.h"
#include "formats/notes/annotations.h"
#include "text/codepoints.h"

namespace stet::cli {

/// Tells where a range of a book's text lies, in code points and in the file that holds it.
class Places {
public:
    /// `text` is that of the book at `path`, now or as it was reviewed.
    Places(const Workspace &workspace, const QString &path, const QString &text);

    /// Adds `range_start`, `range_end`, `file`, `file_start` and `file_end`. All are null without a range.
    [[nodiscard]] Json placed(Json object, std::optional<Range> range) const;
    /// The files in reading order, with the words that `manuscript` has in each.
    [[nodiscard]] Json files(const Manuscript &manuscript) const;

private:
    [[nodiscard]] QString pathOf(const FileSpan &file) const;

    QString m_name;
    FolderContents m_folder;
    CodePoints m_codePoints;
    FileSpans m_files;
};

/// As `stet import` and `stet notes` print them.
[[nodiscard]] Json notesJson(const QList<Note> &notes, const Places &places, const AuthorNames &names);
[[nodiscard]] Json threadsJson(const QList<Thread> &threads, const AuthorNames &names);

} // namespace stet::cli
