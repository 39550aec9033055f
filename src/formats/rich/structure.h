#pragma once

#include "formats/rich/richtext.h"

#include <span>

/// The lists, tables and footnotes that a flat row of paragraphs amounts to.
namespace stet::rich {

/// Follows the lists that are open as paragraphs go by.
class ListCounter {
public:
    struct Item {
        ListMark mark = ListMark::None;
        int number = 1;
        bool isFirst = true;
        int list = 0;
        bool isAlternate = false; ///< Set for every second of numbered lists that follow each other at once.
    };

    /// Returns the current item of each list around the paragraph, from the outermost. A level that the
    /// text skips is closed up, since only Word can show one.
    const QList<Item> &advance(const Paragraph &paragraph);

private:
    QList<Item> m_open;
    QList<int> m_depths; ///< As the text gave them.
};

/// For a place that can hold no list: makes text of an item's number or bullet.
void spellOutListMark(Paragraph &paragraph);

/// `indented` are those that only an indent makes quotations. Where they are most of a text, that is its
/// margin.
void dropCommonIndent(Paragraphs &paragraphs, const QList<qsizetype> &indented);

/// Every row has the same number of cells, of which some may be empty.
using Table = QList<QList<Paragraphs>>;

/// Takes the table that `paragraphs` begins with off its front.
[[nodiscard]] Table takeTable(std::span<const Paragraph> &paragraphs);

[[nodiscard]] inline std::span<const Paragraph> spanOf(const Paragraphs &paragraphs)
{
    return {paragraphs.constData(), size_t(paragraphs.size())};
}

/// A text with its footnotes taken out and labelled from 1, in the order of their marks. One that has no mark
/// stays in the body, so that its words are not lost.
struct Footnoted {
    Paragraphs body;
    QList<Paragraphs> footnotes;
};

[[nodiscard]] Footnoted separateFootnotes(const Paragraphs &paragraphs);

/// Where a footnote is, as positions.
struct FootnotePlace {
    Range mark;
    Range text;
};

/// Those that have both, in the order of their texts.
[[nodiscard]] QList<FootnotePlace> findFootnotes(const Paragraphs &paragraphs);

/// The body, and then its footnotes as a numbered list under a heading, as a manuscript has them.
[[nodiscard]] Paragraphs withEndnotes(const Paragraphs &paragraphs);

} // namespace stet::rich
