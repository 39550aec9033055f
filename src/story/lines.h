#pragma once

#include "story/analysis.h"

namespace stet {

/// A paragraph, a speech or a row of a table, or some sentences of a long one. Results are cut by lines.
struct PrintedLine {
    QString speaker;
    QString text;
    bool continues = false; ///< It goes on from the line before.
    double weight = 0;      ///< From 0 to 1: how much it matters, whatever the question.
    Range range;            ///< In the manuscript, if it is from there.
};

using PrintedLines = QList<PrintedLine>;

/// One after the other, each speech after its speaker's name.
[[nodiscard]] QString joinLines(const PrintedLines &lines);

/// What a reader of the finished work would meet, without the chapters' own headings.
[[nodiscard]] PrintedLines linesIn(const Analysis &analysis, Range range);

} // namespace stet
