#pragma once

#include "formats/docx/stylesheet.h"
#include "formats/rtf/rtflexer.h"

namespace stet::rtf {

/// What the text of a group is.
enum class Destination {
    Prose,
    Ignored,
    Object, ///< Ignored too, and listed.
    Picture,
    // The tables.
    Fonts,
    Styles,
    Editors,
    // Stories of their own.
    Footnote,
    Comment,
    Header,
    TextBox,
    // A few words that say something about the text.
    Instruction,
    ListLabel,
    CommentAuthor,
    CommentId,
    CommentStart,
    CommentEnd,
};

/// None if the control word begins no destination that Stet knows.
[[nodiscard]] std::optional<Destination> destinationOf(QByteArrayView word);

struct CharacterFormat {
    rich::Looks looks;
    std::optional<int> font;
    bool isHidden = false;
    bool isHighlighted = false;
    bool isInserted = false;
    bool isDeleted = false;
    int inserter = 0;
    int deleter = 0;

    void read(const Token &control);
};

/// RTF gives a paragraph the properties that a Word file does, under other names.
struct ParagraphFormat {
    docx::ParagraphProperties properties;
    int leftIndent = 0;
    int firstIndent = 0;
    bool isListed = false;
    bool isInTable = false;

    /// Returns whether the control word is one of a paragraph's.
    bool read(const Token &control);
};

/// What holds between a pair of braces.
struct Group {
    Destination destination = Destination::Prose;
    std::optional<Destination> begun; ///< In this very group, so that its end is that destination's.
    CharacterFormat characters;
    ParagraphFormat paragraph;
    QString link;
    int fallbackLength = 1;  ///< Of what follows a Unicode character, for readers that know none.
    bool isProperty = false; ///< Of a shape: it may hold a picture, but its words are not the text's.
};

} // namespace stet::rtf
