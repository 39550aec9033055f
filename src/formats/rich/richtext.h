#pragma once

#include "text/range.h"

#include <QHash>
#include <QList>
#include <QSize>
#include <QString>

#include <optional>

/// Formatted text: what every reader of a format gives, and every writer takes.
namespace stet::rich {

enum class Look {
    Bold = 0x01,
    Italic = 0x02,
    Struck = 0x04,
    Underlined = 0x08,
    Raised = 0x10,
    Lowered = 0x20,
    SmallCaps = 0x40,
    Code = 0x80,
};
Q_DECLARE_FLAGS(Looks, Look)
Q_DECLARE_OPERATORS_FOR_FLAGS(Looks)

/// One person's act of inserting or deleting.
struct Revision {
    QString author;
    bool isMove = false;
};

/// Indexes into Text::revisions, or -1. What one editor inserted, another may have deleted.
struct Tracking {
    int insertion = -1;
    int deletion = -1;

    [[nodiscard]] bool isInserted() const { return insertion >= 0; }
    [[nodiscard]] bool isDeleted() const { return deletion >= 0; }
    [[nodiscard]] bool isTracked() const { return isInserted() || isDeleted(); }

    /// This, with what it leaves open taken from something that encloses it.
    [[nodiscard]] Tracking within(Tracking outer) const
    {
        return {isInserted() ? insertion : outer.insertion, isDeleted() ? deletion : outer.deletion};
    }

    friend bool operator==(const Tracking &, const Tracking &) = default;
};

/// Stands in Run::text for an image or a footnote's mark.
inline constexpr QChar objectCharacter = QChar::ObjectReplacementCharacter;

struct Run {
    enum class Kind {
        Text,
        Image,
        FootnoteMark,
        CommentStart, ///< These two have no text, and exist only while a Word file is read or written.
        CommentEnd,
    };

    QString text; ///< `\n` is a line break within the paragraph.
    Looks looks;
    Kind kind = Kind::Text;
    QString link;
    QString target;      ///< An image's path, a footnote's label or a comment's id.
    QString description; ///< Of an image.
    Tracking tracking;

    /// Of its first character; the others follow on. Positions rise through a text, and may leave gaps.
    /// In a text read from a draft they are offsets into that draft.
    qsizetype position = 0;

    [[nodiscard]] Range range() const { return {position, position + text.size()}; }
    [[nodiscard]] Run sliced(Range part) const;

    /// The same in all but text, tracking and position.
    [[nodiscard]] bool resembles(const Run &other) const;
};

enum class Role {
    Body,
    Heading,
    Title,
    Byline,
    Contact,
    SceneBreak,
    Code,
    SceneHeading,
    Action,
    Character,
    Parenthetical,
    Dialogue,
    Transition,
    Centred,
};

/// Whether there are only spaces and the signs that a scene break is made of.
[[nodiscard]] bool hasOnlyOrnaments(QStringView words);

enum class ListMark { None, Bullet, Number };

struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell &, const Cell &) = default;
};

/// Word's limits, which bound all of Stet's formats.
inline constexpr int mostColumns = 63;
inline constexpr int deepestIndent = 9;

struct Format {
    Role role = Role::Body;
    int level = 0; ///< Of a heading, from 1 to 6.
    int quoteDepth = 0;
    int listDepth = 0;
    ListMark listMark = ListMark::None; ///< None within a list is a further paragraph of an item.
    std::optional<Cell> cell;
    QString footnote; ///< The label of the footnote that it is part of.

    friend bool operator==(const Format &, const Format &) = default;
};

/// As in Word, a paragraph ends in a mark that holds its format. So when a mark is deleted, the text before
/// it joins the next paragraph and takes that one's format.
struct Paragraph {
    QList<Run> runs;
    Format format;
    int number = 1;          ///< Of a numbered item. It counts only where a list begins.
    int list = 0;            ///< Numbered items with another value belong to another list.
    int blanksAbove = 0;     ///< Empty paragraphs that a reader has passed over.
    bool startsPage = false; ///< As a chapter does.
    QString sceneNumber;
    bool isSecondVoice = false; ///< Of dual dialogue: this speech stands beside the one before.
    bool opensChapter = false;  ///< Or a part.
    Tracking tracking;          ///< Of the mark.
    qsizetype end = 0;          ///< The position of the mark.

    /// Joins the run to the last one where nothing tells them apart.
    void append(const Run &run);

    [[nodiscard]] QString plainText() const;
    [[nodiscard]] bool isBlank() const;
};

using Paragraphs = QList<Paragraph>;

struct Comment {
    QString author;
    QString text;
    std::optional<Range> range; ///< Positions. None if nothing in the text refers to it.
    qsizetype parent = -1;      ///< The index of the comment that opens its thread, which comes earlier.
    bool isResolved = false;
};

struct Image {
    QByteArray bytes;
    QByteArray format; ///< `png`, `jpeg` or `gif`. Known, like the size, only for an export.
    QSize size;        ///< In pixels.

    /// In points: at 96 pixels to the inch, or smaller if that is too large for `bounds`.
    [[nodiscard]] QSizeF sizeWithin(QSizeF bounds) const;
};

enum class Layout {
    Manuscript,
    Screenplay,
    Report,
    Novel, ///< These two are submissions, in William Shunn's format.
    Story,
};

[[nodiscard]] constexpr bool isSubmission(Layout layout)
{
    return layout == Layout::Novel || layout == Layout::Story;
}

struct Text {
    Paragraphs paragraphs;
    QList<Revision> revisions;
    QList<Comment> comments;
    QHash<QString, Image> images; ///< By Run::target.
    QString title;
    QString author;
    qsizetype words = 0; ///< Of a manuscript.
    Layout layout = Layout::Manuscript;
    QString shortTitle;
    QString language; ///< Such as `en-GB`, if it is known.
    bool usesCourier = false;

    [[nodiscard]] qsizetype roundedWords() const;
    /// What stands at the head of the first page: a manuscript's length, in round figures.
    [[nodiscard]] QString firstHead() const;

    /// What stands before the number at the head of a page: "Surname / Title / ".
    [[nodiscard]] QString runningHead() const;

    /// A screenplay's or a novel's, which is not counted among its pages.
    [[nodiscard]] bool hasTitlePage() const;
};

enum class Resolution { Accept, Reject };

/// The paragraphs once every tracked change has had this resolution, without those that are blank.
/// Positions stay as they were.
[[nodiscard]] Paragraphs resolveChanges(const Paragraphs &paragraphs, Resolution resolution);

/// Splits runs so that none reaches over any of `cuts`, which are positions in order.
void splitRuns(Paragraphs &paragraphs, const QList<qsizetype> &cuts);

/// The words of the paragraphs, one a line.
[[nodiscard]] QString plainText(const Paragraphs &paragraphs);

} // namespace stet::rich
