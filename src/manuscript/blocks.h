#pragma once

#include "text/range.h"

#include <QList>

namespace stet {

enum class Syntax { Markdown, PlainText, Fountain };

/// By the file's suffix.
[[nodiscard]] Syntax syntaxOfFile(const QString &path);

/// What a block of a screenplay is.
enum class Element : quint8 {
    None, ///< The text is no screenplay.
    SceneHeading,
    Action,
    Character,
    Parenthetical,
    Dialogue,
    Lyric,
    Transition,
    Centred,
    Section,
    Synopsis,
    Note,
    Boneyard,
    PageBreak,
    TitlePage,
};

/// Where the cue and lines of a speech stand: across the page, or on one side of dual dialogue.
enum class Column : quint8 { Whole, Left, Right };

/// Deeper than any section, so that a scene ends at the next heading of either kind.
inline constexpr int sceneHeadingLevel = 10;

/// A paragraph or its like, as whole lines without the last line break. Blank lines lie between blocks.
struct Block {
    enum class Kind : quint8 {
        Prose, ///< Also a list item or a quotation, with its marker.
        Heading,
        SceneBreak,
        Code, ///< Also a displayed formula.
        Table,
        Metadata, ///< What is not printed: front matter, a private comment, a link's definition, a directive.
        Cue,      ///< A screenplay's speaker or transition: printed, but no sentence.
    };

    Range range;
    Kind kind = Kind::Prose;
    int level = 0; ///< Of a heading.
    Element element = Element::None;
    Column column = Column::Whole;
    bool keepsMarker = false; ///< The dash or number that opens it is part of the prose, and makes no list.
    bool isEntangled = false; ///< A comment or the like runs over its lines, so that none can be read alone.

    /// Whether a screenplay has someone say or sing it.
    [[nodiscard]] bool isSpeech() const { return element == Element::Dialogue || element == Element::Lyric; }
};

struct BlockList {
    QList<Block> blocks;
    qsizetype wrapWidth = 0; ///< The usual length of a line if paragraphs are hard-wrapped, else 0.
};

/// In hard-wrapped text a paragraph runs over lines. Otherwise each line is one, blank lines or not.
[[nodiscard]] BlockList findBlocks(QStringView text, Syntax syntax);

/// Whether `next` is on the line after `block`.
[[nodiscard]] inline bool adjoins(const Block &block, const Block &next)
{
    return block.range.end + 1 == next.range.start;
}

} // namespace stet
