#pragma once

#include "review/sectionplan.h"

#include <QJsonObject>

namespace stet {

/// The most tokens that the notes take.
inline constexpr qint64 longestLetterDigest = 12'000;

/// As much of a text and its review as one request can carry.
struct LetterInput {
    QList<PromptPart> parts;
    QList<Range> passages; ///< Numbered from 1 in the parts.
    bool hasDisagreement = false;
    Letter::Basis basis = Letter::Basis::WholeText;
    int unsummarized = 0;
};

/// All of the `scope`, and as many of the notes as the rest of `budget` holds. Disagreements come first, then
/// major notes, a sentence from each section and minor notes. Each kind is taken evenly from the whole text.
[[nodiscard]] LetterInput letterInputOf(const Analysis &analysis, Range scope,
                                        const QList<PlannedSection> &sections, const ReviewResult &result,
                                        qint64 budget);

/// For a text that does not fit: every chapter's summary, the opening and the ending, and then the notes.
[[nodiscard]] LetterInput letterInputOf(const Story &story, Range scope, const ReviewResult &result,
                                        qint64 budget);

/// A point of criticism or praise is dropped if none of its passages exists. One that claims a contradiction
/// is dropped unless two of its quotes stand in different places.
[[nodiscard]] Letter readLetter(const QJsonObject &answer, const Analysis &analysis, Range scope,
                                const LetterInput &input);

} // namespace stet
