#pragma once

#include "checks/prose.h"

namespace stet {

/// Some whole sentences of one paragraph: as much as a small model copies without straying.
struct Stretch {
    Range range;
    QString text; ///< As it is sent: on one line, and with straight quotation marks.
    qsizetype words = 0;
    QList<Range> comments; ///< The private ones in `range`, which `text` lacks.

    /// Where a part of `text` stands in the book's text.
    [[nodiscard]] Range placeOf(Range part, QStringView book) const;
};

/// Those of the running prose in `scope`, in order. Headings and tables need not be sentences, and have none.
[[nodiscard]] QList<Stretch> cutStretches(const Prose &prose, Range scope, const QList<Range> &comments = {});

/// Of the same length. A model straightens quotation marks, and must not be seen to have changed them.
[[nodiscard]] QString withStraightQuotes(QString text);

} // namespace stet
