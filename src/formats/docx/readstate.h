#pragma once

#include "formats/docx/numbering.h"
#include "formats/docx/stylesheet.h"
#include "formats/losses.h"

#include <QSet>

namespace stet::docx {

/// Bounds the memory that a file of tiny runs can take.
inline constexpr qsizetype mostRuns = 1'000'000;

/// What all the parts of one Word file are read with, and add to.
struct ReadState {
    StyleSheet styles;
    Numbering numbering;
    QList<rich::Revision> revisions;
    Losses losses;
    QSet<QString> hiddenNotes; ///< The targets of the footnotes' marks that were left out.
    qsizetype characters = 0;
    qsizetype runs = 0;

    /// Counts what is to be kept in memory, and stops `xml` at the limits.
    void charge(XmlReader &xml, qsizetype moreRuns, qsizetype moreCharacters);
    [[nodiscard]] Result<void> checkLimits() const;
};

} // namespace stet::docx
