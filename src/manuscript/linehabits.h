#pragma once

#include "manuscript/blocks.h"

#include <vector>

/// How a writer breaks and indents lines.
namespace stet {

/// Judged from all the lines of a text.
struct LineHabits {
    qsizetype wrapWidth = 0; ///< The usual length of a line if paragraphs are hard-wrapped, else 0.
    bool indentsParagraphs = false;
};

[[nodiscard]] LineHabits findHabits(QStringView text);

/// The indent and the quotation marks (`>`) that open a line.
[[nodiscard]] QStringView marginOf(QStringView line);

[[nodiscard]] bool endsSentence(QStringView line);
[[nodiscard]] bool opensListItem(QStringView line);
[[nodiscard]] bool readsAsCode(QStringView line);

/// Whether `line` carries on the paragraph just above it.
[[nodiscard]] bool continuesParagraph(QStringView paragraph, QStringView line, const LineHabits &habits);

/// The line breaks that are there only because a line was full, in order. Those of verse, addresses and code
/// are not among them. Each file of a book is judged alone.
[[nodiscard]] std::vector<qsizetype> findWraps(QStringView text, Syntax syntax);

/// Whether there is a line break at `position` that lies inside a paragraph, however full its line is.
[[nodiscard]] bool breaksParagraphLine(QStringView text, qsizetype position);

/// marginOf() the line after the wrap at `position`.
[[nodiscard]] Range marginAfterWrap(QStringView text, qsizetype position);

} // namespace stet
