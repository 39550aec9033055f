#pragma once

#include "text/edit.h"

#include <QStringList>

#include <vector>

namespace stet {

/// A place where two sequences differ, as indexes into each.
struct Hunk {
    Range before;
    Range after;
};

[[nodiscard]] std::vector<Hunk> diffSequences(const QStringList &before, const QStringList &after);

/// The edits, of whole words, that turn one text into the other. Whole books are compared by lines
/// first, so the cost follows the size of what changed.
[[nodiscard]] Edits diffWords(QStringView before, QStringView after);

} // namespace stet
