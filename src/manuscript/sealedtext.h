#pragma once

#include "manuscript/manuscript.h"
#include "text/edit.h"

#include <QHash>

namespace stet {

/// The parts of a manuscript that are no prose, and that no note or edit may enter: code, math, citations,
/// addresses, directives and private comments. A block is read when it is first asked about.
class SealedText {
public:
    explicit SealedText(Manuscript manuscript) : m_manuscript(std::move(manuscript)) {}

    /// Whether `range` has no prose in it, and some of these parts.
    [[nodiscard]] bool encloses(Range range) const;

    /// Whether the edits would alter one. They may move one, or cut it with the words around it.
    [[nodiscard]] bool isBrokenBy(const Edits &edits) const;

private:
    [[nodiscard]] QList<Range> partsIn(Range range) const;

    Manuscript m_manuscript;
    mutable QHash<qsizetype, QList<Range>> m_parts; ///< By the start of their block.
};

} // namespace stet
