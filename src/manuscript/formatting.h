#pragma once

#include "text/edit.h"

/// The Markdown that the Format menu writes.
namespace stet::formatting {

struct Change {
    Edits edits;
    Range selection; ///< Afterwards.
};

enum class Weight { Italic, Bold };

/// Puts stars round the selection or the word at the caret, paragraph by paragraph, or takes them away.
[[nodiscard]] Change toggleEmphasis(QStringView text, Range selection, Weight weight);

/// Makes the caret's line a heading of this level. Level 0, or the level that it has, makes it plain.
[[nodiscard]] Change toggleHeading(QStringView text, qsizetype caret, int level);

/// Below the caret's line, or above it if the caret is at its start.
[[nodiscard]] Change insertSceneBreak(QStringView text, qsizetype caret);

/// Qt lays out a whole line again for each key, which past this many characters is felt.
inline constexpr qsizetype hugeLine = 50'000;

[[nodiscard]] QList<Range> findHugeLines(QStringView text);

/// Breaks those lines into paragraphs of a few thousand characters, at the ends of sentences.
[[nodiscard]] Edits splitHugeLines(QStringView text);

} // namespace stet::formatting
