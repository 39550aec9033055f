#pragma once

#include "review/sectionplan.h"

namespace stet {

/// As much of a review as one request can carry.
struct LetterInput {
    QString text;
    QList<Range> passages; ///< Numbered from 1 in the text.
    bool hasDisagreement = false;
};

/// Disagreements come first, then major notes, a sentence from each section and minor notes. Each kind is
/// taken evenly from the whole text.
[[nodiscard]] LetterInput letterInputOf(const Manuscript &manuscript, const QList<PlannedSection> &sections,
                                        const ReviewResult &result, qint64 budget);

/// A point is dropped if none of its passages exists. One that claims a contradiction is dropped unless two
/// of its quotes stand in different places.
[[nodiscard]] Letter readLetter(const QJsonObject &answer, const QString &text, Range scope,
                                const QList<Range> &passages);

} // namespace stet
