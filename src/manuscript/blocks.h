#pragma once

#include "text/range.h"

#include <QHash>
#include <QList>

namespace stet {

enum class Syntax { Markdown, PlainText };

/// By the file's suffix.
[[nodiscard]] Syntax syntaxOfFile(const QString &path);

/// A paragraph or its like, as whole lines without the last line break. Blank lines lie between blocks.
struct Block {
    enum class Kind {
        Prose, ///< Also a list item or a quotation, with its marker.
        Heading,
        SceneBreak,
        Code,
        Table,
        Metadata, ///< Front matter, HTML or the definition of a link.
    };

    Range range;
    Kind kind = Kind::Prose;
    int level = 0; ///< Of a heading.
};

struct BlockList {
    QList<Block> blocks;
    qsizetype wrapWidth = 0; ///< The usual length of a line if paragraphs are hard-wrapped, else 0.
};

/// In hard-wrapped text a paragraph runs over lines. Otherwise each line is one, blank lines or not.
[[nodiscard]] BlockList findBlocks(QStringView text, Syntax syntax);

/// The `key: value` lines between two `---` lines at the top of a text. Keys are in lower case.
struct FrontMatter {
    Range range;
    QHash<QString, QString> fields;
};

[[nodiscard]] FrontMatter readFrontMatter(QStringView text);

} // namespace stet
