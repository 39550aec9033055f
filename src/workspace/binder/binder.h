#pragma once

#include "workspace/book.h"

namespace stet {

/// Rearranges a book by its rows. Each change is one undo step, and notes go along.
///
/// A row may be given as it was a moment ago. What returns a position gives that of the row afterwards, or
/// nothing if the change does not apply to it.
class Binder final : public QObject {
    Q_OBJECT
public:
    enum class Place { Before, After, Into };
    enum class Direction { Up, Down, In, Out };
    using Position = std::optional<qsizetype>;

    /// A chapter or a scene that was removed from within a file.
    struct Removed {
        QString title;
        QString text;
        bool isScene = false;

        friend bool operator==(const Removed &, const Removed &) = default;
    };

    explicit Binder(Book &book) : m_book(book), m_document(book.document()) {}

    [[nodiscard]] const BinderRows &rows() const { return m_book.analysis().rows(); }

    [[nodiscard]] bool canMove(const BinderRow &row, const BinderRow &target, Place place) const;
    Position move(const BinderRow &row, const BinderRow &target, Place place);
    Position step(const BinderRow &row, Direction direction);

    /// One of the same kind, after it. Without a row it adds a chapter at the end.
    Position add(const std::optional<BinderRow> &after);
    Position rename(const BinderRow &row, const QString &title);
    /// Begins a file there, or in a lone file a chapter.
    Position split(qsizetype position);
    Position mergeWithPrevious(const BinderRow &row);
    Position setStatus(const BinderRow &row, Progress status);
    Position setSynopsis(const BinderRow &row, const QString &synopsis);

    /// A file goes to the folder's trash, and anything else to removed(). A book's last file stays.
    Position remove(const BinderRow &row);
    /// The file stays where it is, as one of the book's others.
    Position leaveOut(const BinderRow &row);
    /// Takes one of BookFolder::others(), which may be in the trash.
    Result<qsizetype> include(const QString &path);
    [[nodiscard]] QList<Removed> removed() const;
    /// After the chapter at `position`.
    Position restore(const Removed &passage, qsizetype position);

private:
    /// Runs `edit` as one undo step, on the row as it is now.
    Position change(const QString &title, const BinderRow &row,
                    const std::function<Position(qsizetype)> &edit);
    Position asOneStep(const QString &title, const std::function<Position()> &edit);
    [[nodiscard]] qsizetype catchUpAndFind(BinderRow row);
    [[nodiscard]] qsizetype indexOf(const BinderRow &row) const;
    Position setField(const QString &title, const BinderRow &row, RowField field, const QString &value);

    // binderfiles.cpp
    [[nodiscard]] const FileSpans &files() const { return m_document.files(); }
    [[nodiscard]] qsizetype endOfFamily(qsizetype file) const;
    [[nodiscard]] bool canMoveFile(qsizetype file, qsizetype target, Place place) const;
    Position moveFile(qsizetype file, qsizetype target, Place place);
    Position startFile(qsizetype position, qsizetype beside, const QString &title, const QString &opening);
    void renameFile(const BinderRow &row, const QString &title);
    Position mergeFile(const BinderRow &row);
    Position dropFile(const QString &title, const BinderRow &row, bool toTrash);
    void relabel(qsizetype file, const BookEntry &entry);

    // binderpassages.cpp
    [[nodiscard]] Range ownTextOf(const OutlineEntry &row) const;
    [[nodiscard]] Range bodyOf(const OutlineEntry &row) const;
    [[nodiscard]] Range gapOf(qsizetype row) const;
    [[nodiscard]] QString headingLike(const OutlineEntry &row, const QString &title) const;
    Position movePassage(qsizetype row, qsizetype target, Place place);
    [[nodiscard]] Edits editsToLevel(const OutlineEntry &row, qsizetype target, Place place) const;
    Position mergePassage(qsizetype row);
    Position removePassage(qsizetype row);

    Book &m_book;
    Document &m_document;
};

/// `range` without the white space at its ends.
[[nodiscard]] Range trimmedRange(QStringView text, Range range);

} // namespace stet
