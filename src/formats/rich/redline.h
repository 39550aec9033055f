#pragma once

#include "formats/rich/richtext.h"
#include "text/edit.h"

namespace stet::rich {

/// Shows edits to a draft as tracked changes.
///
/// An edit to Markdown can reach far: it may split a paragraph, make a heading or move an emphasis. So the
/// draft is read both before and after, and the readings are merged. Rejecting all then gives the one and
/// accepting all the other, whatever the edits were.
///
/// Its positions count in the draft with the new words of each edit put in after the old.
class Redline {
public:
    explicit Redline(Edits edits);

    /// A tracked run or mark has the index of its edit for a revision.
    [[nodiscard]] Paragraphs merge(Paragraphs before, Paragraphs after) const;

    enum class Edges { Without, WithInsertions };

    /// The positions of a stretch of the draft, and of all that replaces parts of it.
    [[nodiscard]] Range positionsOf(Range range, Edges edges) const;

private:
    [[nodiscard]] int editNear(qsizetype position) const;

    Edits m_edits;
    QList<qsizetype> m_insertedBefore; ///< For each edit, and for the end.
};

} // namespace stet::rich
