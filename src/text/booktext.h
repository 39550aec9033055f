#pragma once

#include "text/edit.h"

#include <QList>
#include <QString>

/// A book of many files is one text, in which a *label* line stands before each file's own. Since its order
/// is thus text too, undo, the journal and History need to know nothing of files.
namespace stet {

/// Opens a label. It is a noncharacter, which reading a file and pasting both keep out of a text.
inline constexpr QChar labelMark(0xFDD2);

/// One line of a book's order.
struct BookEntry {
    QString path;  ///< From the book's folder. Empty for a part's title; ends in `/` for a mere group.
    QString title; ///< As the index gives it, if it does.
    int depth = 0;

    [[nodiscard]] bool isFile() const { return !path.isEmpty() && !path.endsWith(u'/'); }

    friend bool operator==(const BookEntry &, const BookEntry &) = default;
};

/// Where an entry lies in the book's text. A lone file has one span, with no path and no label.
struct FileSpan {
    BookEntry entry;
    Range label; ///< With the line breaks on both sides, which belong to no file.
    Range text;
    bool hasText = true; ///< False for what is no file, or could not be read. Nothing can be typed there.

    [[nodiscard]] Range whole() const { return {label.start, text.end}; }
    /// The label without its line breaks.
    [[nodiscard]] Range labelLine() const { return {label.start + 1, label.end - qsizetype(hasText)}; }
    /// Whether the index calls it anything but its file's name.
    [[nodiscard]] bool hasOwnTitle() const;
    /// The title, or else the file's name without its suffix.
    [[nodiscard]] QString name() const;
};

using FileSpans = QList<FileSpan>;

[[nodiscard]] bool isBookText(QStringView text);
/// Whether the line that ends at `lineEnd` is a label.
[[nodiscard]] bool isLabelLine(QStringView text, qsizetype lineEnd);
[[nodiscard]] QString labelFor(const BookEntry &entry, bool hasText = true);
[[nodiscard]] FileSpans findFiles(QStringView text);
[[nodiscard]] QList<BookEntry> entriesOf(const FileSpans &files);

/// The index of the span whose text holds or meets `position`, or whose label holds it.
[[nodiscard]] qsizetype indexOfFileAt(const FileSpans &files, qsizetype position);
[[nodiscard]] bool liesInOneFile(const FileSpans &files, Range range);
/// The nearest place where text can be typed, by preference in that direction; -1 if there is none.
[[nodiscard]] qsizetype nearestInFile(const FileSpans &files, qsizetype position, int direction = 1);
/// The edits, cut so that every label stays whole. What an edit puts in goes to the first file that it
/// reaches.
[[nodiscard]] Edits confinedToFiles(const FileSpans &files, const Edits &edits);
/// Null if the book has no such file.
[[nodiscard]] const FileSpan *findFile(const FileSpans &files, const QString &path);
/// For showing: each label becomes its file's name.
[[nodiscard]] Edits editsToSpellLabels(QStringView text);
/// The text in `range`, with a line break in place of each label.
[[nodiscard]] QString withoutLabels(QStringView text, const FileSpans &files, Range range);

} // namespace stet
