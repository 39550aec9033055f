#pragma once

#include "text/range.h"

#include <QList>

namespace stet {

/// The parts of a Markdown text in which no other markup counts. Each list is in order.
struct CommentScan {
    /// What the writer keeps to themselves: `<!-- -->`, Obsidian's `%% %%`, Leanpub's `%%` line,
    /// CriticMarkup's `{>> <<}` and `[//]: # (…)`. All but the two that are lines may run over paragraphs.
    QList<Range> comments;
    QList<Range> unclosed; ///< Marks that open a comment which never ends, and so hide nothing.
    QList<Range> code;     ///< Fenced, or between backticks.
};

[[nodiscard]] CommentScan scanForComments(QStringView text);

/// Whether `line` is a row of tildes between blank lines, which parts scenes and opens no code.
[[nodiscard]] bool isTildeBreak(QStringView text, Range line);

} // namespace stet
