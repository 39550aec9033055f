#pragma once

#include "checks/prose.h"

namespace stet {

/// A word or a phrase, with every place where it stands.
struct Repetition {
    QString words;
    QList<Range> places;
};

/// The words that are used most, names and small words aside. `language` is that of the text.
[[nodiscard]] QList<Repetition> findOverusedWords(const Prose &prose, QStringView language, qsizetype most);

/// The runs of three or more words that recur, each at its full length, the most telling first.
[[nodiscard]] QList<Repetition> findRepeatedPhrases(const Prose &prose, QStringView language, qsizetype most);

} // namespace stet
