#pragma once

#include <QHash>
#include <QStringList>

namespace stet {

/// A word as dictionaries have it: composed, with a straight apostrophe and no soft hyphen.
[[nodiscard]] QString plainForm(QStringView word);

/// The plain form in lower case, under which lists and the concordance keep a word.
[[nodiscard]] QString keyOf(QStringView word);

/// Words in the order of their list, which can be looked up without making a string.
class WordSet {
public:
    WordSet() = default;
    explicit WordSet(QStringList words);

    [[nodiscard]] const QStringList &words() const { return m_words; }
    [[nodiscard]] bool contains(QStringView word) const { return m_places.contains(word); }
    [[nodiscard]] qsizetype indexOf(QStringView word) const { return m_places.value(word, -1); }

private:
    QStringList m_words;
    QHash<QStringView, qsizetype> m_places; ///< The keys point into `m_words`.
};

/// The lines of `resources/checks/<name>.txt`.
[[nodiscard]] QStringList readList(const QString &name);

/// A list that is nothing but words, any number to a line.
[[nodiscard]] WordSet readWordSet(const QString &name);

/// A list whose lines each give a name, a colon and words. A name may have several lines.
[[nodiscard]] QHash<QString, WordSet> readNamedSets(const QString &name);

/// A class of English words from `word-classes.txt`, such as `determiner`.
[[nodiscard]] const WordSet &wordClass(const QString &name);

} // namespace stet
