#pragma once

#include "text/range.h"

#include <QList>
#include <QString>

namespace stet {

/// Puts `text` in place of `range`.
struct Edit {
    Range range;
    QString text;

    [[nodiscard]] qsizetype growth() const { return text.size() - range.length(); }
    [[nodiscard]] Range rangeAfter() const { return {range.start, range.start + text.size()}; }

    friend bool operator==(const Edit &, const Edit &) = default;
};

/// Edits to one text: in order, not overlapping, and all counted in the text before any of them.
using Edits = QList<Edit>;

[[nodiscard]] QString applyEdits(QStringView text, const Edits &edits);
void applyEditsInPlace(QString &text, const Edits &edits);
[[nodiscard]] Edits shiftEdits(Edits edits, qsizetype by);

/// From the start of the first edit to the end of the last. There must be one.
[[nodiscard]] Range spanOfEdits(const Edits &edits);

/// Where each edit leaves new text, or a new joint.
[[nodiscard]] QList<Range> rangesAfter(const Edits &edits);

/// The edits that turn `applyEdits(text, edits)` back into `text`.
[[nodiscard]] Edits invertEdits(QStringView text, const Edits &edits);

/// The one edit between two texts, without the start and end that they share. It never parts a
/// surrogate pair.
[[nodiscard]] Edit differingSpan(QStringView before, QStringView after);

/// Where a range lies after an edit. Text inserted at either edge stays outside, text that replaces a
/// part of it is taken in, and a range that is deleted becomes empty.
[[nodiscard]] Range mapRange(Range range, const Edit &edit);
[[nodiscard]] Range mapRange(Range range, const Edits &edits);

/// mapRange() for many ranges through many edits, at a logarithmic cost each.
class RangeMapper {
public:
    explicit RangeMapper(Edits edits);

    [[nodiscard]] Range map(Range range) const;

    /// Whether an edit overlaps or meets the range.
    [[nodiscard]] bool touches(Range range) const;

private:
    /// The indexes of the edits that touch the range.
    [[nodiscard]] Range editsAt(Range range) const;

    Edits m_edits;
    QList<qsizetype> m_growthBefore; ///< For each edit, and for the end.
};

} // namespace stet
