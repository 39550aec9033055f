#pragma once

#include "checks/checks.h"
#include "checks/spelling/lexicon.h"
#include "checks/spelling/vocabulary.h"
#include "checks/wordset.h"

namespace stet {

struct Misspelling {
    enum class Kind {
        Unknown,
        NearName,     ///< One slip away from a name that the manuscript uses again and again.
        OtherEnglish, ///< American in a British text, or the reverse.
        LacksCapital,
    };

    Range range;
    QString word; ///< As it is looked up: composed, and with a straight apostrophe.
    Kind kind = Kind::Unknown;
    QString meant; ///< Known without a search for every kind but the first.

    friend bool operator==(const Misspelling &, const Misspelling &) = default;
};

/// Judges words by a dictionary, the writer's lists and what one manuscript teaches. It never changes, so
/// any thread may use it, on that manuscript or on paragraphs typed since.
class Speller {
public:
    /// Fails if the language, as chosen or detected, is unknown or has no dictionary.
    [[nodiscard]] static Result<Speller> learn(const Vocabulary &vocabulary, const QString &language,
                                               const CheckOptions &options);

    [[nodiscard]] std::vector<Misspelling> check(const Prose &prose, Range scope) const;

    /// The likeliest first. This can take a tenth of a second.
    [[nodiscard]] QStringList replacements(const Misspelling &misspelling) const;

    /// One replacement or none, far sooner.
    [[nodiscard]] QString quickReplacement(const Misspelling &misspelling) const;

private:
    /// What is known of a word's place, beyond its letters.
    enum class Setting {
        Plain,
        OpensSentence,
        Subject, ///< Opens a sentence before a verb in the past tense, as names do.
        InTitle,
        Emphasised,
    };

    Speller(Lexicon lexicon, Vocabulary vocabulary, const QStringList &acceptedWords);

    [[nodiscard]] bool isAccepted(QStringView written) const;
    [[nodiscard]] std::optional<Misspelling> judge(const QString &word, Setting setting) const;
    [[nodiscard]] bool isMistypedCapitalised(const QString &word, Setting setting) const;
    [[nodiscard]] bool isJargon(const QString &key) const;
    [[nodiscard]] bool isCoinage(const QString &key, Setting setting) const;
    [[nodiscard]] QString commonestNeighbour(const QString &key) const;
    [[nodiscard]] static Setting settingOf(const Prose &prose, qsizetype index);

    Lexicon m_lexicon;
    Vocabulary m_vocabulary;
    WordSet m_accepted;
};

} // namespace stet
