#pragma once

#include "checks/spelling/dictionaryshelf.h"

namespace stet {

/// The words of one language, as far as its dictionaries know them or they can be built from those.
class Lexicon {
public:
    /// Where the writer has not said which English they mean, the words of the other kind count too.
    enum class Breadth { OneDictionary, AnyEnglish };

    [[nodiscard]] static Result<Lexicon> open(const DictionaryShelf &shelf, const QString &language,
                                              Breadth breadth);

    [[nodiscard]] const QString &language() const { return m_language; }
    [[nodiscard]] bool knows(QStringView word) const;

    /// The first of these that the main dictionary has, or nothing.
    [[nodiscard]] QString firstKnown(const QStringList &words) const;

    /// Whether English makes it of known parts in a regular way, as it does "unspoolable" and "saltpan".
    [[nodiscard]] bool isWellFormed(QStringView key) const;

    /// This language's own spelling of a word of the other English, or nothing.
    [[nodiscard]] QString ownSpellingOf(const QString &key) const;

    [[nodiscard]] QStringList suggest(QStringView word) const { return m_main->suggest(word); }

private:
    Lexicon() = default;

    [[nodiscard]] bool hasKnownStem(QStringView key) const;

    QString m_language;
    std::shared_ptr<const Dictionary> m_main;
    std::shared_ptr<const Dictionary> m_other; ///< May be null.
};

} // namespace stet
