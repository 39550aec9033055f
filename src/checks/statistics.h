#pragma once

#include "manuscript/manuscript.h"

#include <chrono>
#include <optional>

namespace stet {

/// A sentence of more words than this is hard to take in at one reading.
inline constexpr qsizetype longSentence = 45;

struct SentenceLength {
    Range range;
    qsizetype words = 0;
    bool isDialogue = false; ///< Most of its words are.
};

/// Flesch's two measures. Both come from the lengths of words and sentences, and say nothing of sense.
struct Readability {
    double ease = 0;  ///< From about 100 for a child's book to about 0 for a statute.
    double grade = 0; ///< The year of American school in which it could be read.
};

struct WordUse {
    QString word;
    qsizetype count = 0;

    friend bool operator==(const WordUse &, const WordUse &) = default;
};

/// The measures of running prose. Headings, tables, code and front matter are left out.
struct Statistics {
    qsizetype words = 0;
    qsizetype dialogueWords = 0;
    qsizetype paragraphs = 0;
    QList<SentenceLength> sentences;
    std::optional<Readability> readability; ///< Only for English, and only given enough of it.
    QList<WordUse> favouriteWords;          ///< The most used, names and small words aside. English only.

    [[nodiscard]] double wordsPerSentence() const;
    [[nodiscard]] std::chrono::minutes readingTime() const;
};

/// An empty `language` is detected. Safe to call from any thread.
[[nodiscard]] Statistics measure(const Manuscript &manuscript, Range scope, const QString &language = {});

/// An estimate from the spelling of an English word in lower case; at least 1.
[[nodiscard]] int countSyllables(QStringView word);

} // namespace stet
