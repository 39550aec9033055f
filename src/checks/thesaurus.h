#pragma once

#include "base/result.h"

#include <QStringList>

namespace stet {

class Dictionary;

/// One meaning of a word.
struct Sense {
    QString headword;     ///< The word, or the base form under which it is listed.
    QString partOfSpeech; ///< As the thesaurus calls it. It may not say.
    QStringList synonyms; ///< The nearest first, and no opposites.

    friend bool operator==(const Sense &, const Sense &) = default;
};

/// The MyThes file for a language such as `en_GB`, or else for the same language in another country.
[[nodiscard]] Result<QString> findThesaurus(const QString &language);

/// The senses of `word`, and then those of its base forms, which `dictionary` knows if it is not null. The
/// file is searched where it lies, so nothing stays in memory.
[[nodiscard]] Result<QList<Sense>> findSenses(const QString &thesaurus, const QString &word,
                                              const Dictionary *dictionary);

} // namespace stet
