#pragma once

#include "text/edit.h"

#include <span>

/// A text with some stretches left out. These `cuts` are always in order and apart.
namespace stet {

/// In order, without the empty ones, and with those that meet made one.
[[nodiscard]] QList<Range> mergedRanges(QList<Range> ranges);

/// Those of `cuts` that overlap `range`.
[[nodiscard]] std::span<const Range> cutsIn(const QList<Range> &cuts, Range range);

/// What is left of `range`.
[[nodiscard]] QString textWithout(QStringView text, Range range, const QList<Range> &cuts);

/// With `filler` for each character of a cut, so that every offset stays.
[[nodiscard]] QString overwritten(QString text, const QList<Range> &cuts, QChar filler);
void overwrite(QString &text, Range range, QChar filler);

/// Parts each edit that reaches into a cut, so that what is there stays. Its new words go before the cut.
[[nodiscard]] Edits sparing(const Edits &edits, const QList<Range> &cuts);

/// Edits that count in what is left of a text, as they count in all of it. They spare the cuts.
[[nodiscard]] Edits editsAround(const Edits &edits, const QList<Range> &cuts);

} // namespace stet
