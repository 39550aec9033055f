#pragma once

#include "story/analysis.h"
#include "text/anchor.h"

namespace stet {

/// Words that an answer gives as the manuscript's.
struct Quotation {
    Range inAnswer;            ///< Without the quotation marks.
    Match match = Match::None; ///< Never Match::Ambiguous: words that occur twice are still the text's.
    Range range;               ///< In the manuscript as it was, if it was found.
    QString words;             ///< What stands there.
    QString chapter;           ///< Its name.

    /// A near match has a place, but may say something else: it could lack a "not".
    [[nodiscard]] bool isVerified() const { return match < Match::Fuzzy; }
};

/// Finds what stands in quotation marks or after `>`, and looks for it in the `likely` chapters, in order,
/// before the rest of the text.
[[nodiscard]] QList<Quotation> checkQuotations(const Analysis &analysis, const ChapterIndexes &likely,
                                               const QString &answer);

} // namespace stet
