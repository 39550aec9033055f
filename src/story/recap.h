#pragma once

#include "story/story.h"

namespace stet {

/// What happens in a chapter, or in a run of them, for a prompt.
struct Recap {
    Range range;
    ChapterIndexes chapters;
    QString text;

    /// "Chapter 3: …" or "Chapters 3–5: …".
    [[nodiscard]] QString line(const ChapterList &list) const;
};
using Recaps = QList<Recap>;

/// One for each chapter that has a section wholly within `range`. Its text is empty if it has no summary.
[[nodiscard]] Recaps recapsOf(const Story &story, Range range);

/// Shortens the longer ones until all fit in `tokens`, and joins neighbours where each would be left too
/// little.
[[nodiscard]] Recaps condensed(const Recaps &recaps, qint64 tokens);

/// What a reader of `section` should know, within about `tokens`: the story so far, and the facts about those
/// who appear in it. If it `looksAhead`, also what follows and where each thread runs. Empty if nothing is
/// known.
[[nodiscard]] QString briefingOn(const Story &story, Range section, qint64 tokens, bool looksAhead);

} // namespace stet
