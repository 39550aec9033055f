#include "review/copyedit/housestyle.h"

#include "checks/language.h"
#include "checks/spelling/slips.h"
#include "review/copyedit/wordpairs.h"
#include "text/words.h"

namespace stet {

HouseStyle::HouseStyle(const Manuscript &manuscript, const CheckOptions &options)
    : m_prose(manuscript), m_vocabulary(m_prose), m_language(languageOf(m_prose, options.language))
{
    for (const QString &accepted : options.acceptedWords) {
        for (const Range word : findWords(accepted))
            m_accepted.insert(keyOf(word.of(accepted)));
    }
    for (const QString &language : QStringList{"en_GB", "en_US"}) {
        if (const auto dictionary = options.dictionaries->open(language))
            m_dictionaries.push_back(*dictionary);
    }
}

bool HouseStyle::isWord(const QString &key) const
{
    // Without a dictionary nothing can be called a misspelling.
    return m_dictionaries.empty() || std::ranges::any_of(m_dictionaries, [&](const auto &dictionary) {
               return dictionary->knows(key.toUpper());
           });
}

bool HouseStyle::areVariants(const QString &a, const QString &b) const
{
    const auto tellsApart = [&](const auto &dictionary) {
        return dictionary->knows(a.toUpper()) != dictionary->knows(b.toUpper());
    };
    const auto isPair = [&](const Variant &pair) {
        return (pair.british == a && pair.american == b) || (pair.british == b && pair.american == a);
    };
    return areBothRight(a, b) || withIze(a) == withIze(b) || std::ranges::any_of(englishVariants(), isPair)
           || (isWord(a) && std::ranges::any_of(m_dictionaries, tellsApart));
}

bool HouseStyle::isName(qsizetype index) const
{
    const Term &term = m_prose[index];
    const QString key = withoutClitic(term.key).toString();
    if (m_accepted.contains(key) || m_vocabulary.isSpeaker(key))
        return true;
    if (!term.isCapitalised || key == u"i" || wordClass("function").contains(key))
        return false;
    return !term.opensSentence || m_vocabulary.isCapitalisedInsideSentences(key);
}

bool HouseStyle::isMeant(qsizetype index) const
{
    static const WordSet dialect = readWordSet("dialect");
    constexpr qsizetype usesToLearn = 3;
    const Term &term = m_prose[index];
    const auto isApostrophe = [&](qsizetype at) { return keyOf(m_prose.textOf(at)) == u"'"; };
    const bool isClipped = (isApostrophe(index - 1) && !term.followsSpace && !term.opensSentence)
                           || (isApostrophe(index + 1) && term.key.endsWith(u"in"));
    return term.isEmphasised || (term.isQuoted && (isClipped || dialect.contains(term.key)))
           || std::ssize(m_prose.occurrences(term.key)) >= usesToLearn;
}

bool HouseStyle::isSuspect(qsizetype index) const
{
    static const WordSet notorious = readWordSet("misspellings");
    const QString key = withoutClitic(m_prose[index].key).toString();
    const auto isKnown = [this](const QString &mended) { return isWord(mended); };
    return notorious.contains(key) || isMadeRegular(key) || std::ranges::any_of(undoCommonSlips(key), isKnown)
           || !m_vocabulary.nameNear(key).isEmpty();
}

qsizetype HouseStyle::uses(const QStringList &keys) const
{
    return std::ranges::count_if(m_prose.occurrences(keys.first()), [&](qsizetype index) {
        return std::ranges::all_of(keys, [&](const QString &key) { return m_prose[index++].key == key; });
    });
}

qsizetype HouseStyle::usesInLowerCase(QStringView key) const
{
    return std::ranges::count_if(m_prose.occurrences(key),
                                 [this](qsizetype index) { return !m_prose[index].isCapitalised; });
}

HouseStyle::Commas HouseStyle::commasBefore(QStringView key) const
{
    Commas commas;
    for (const qsizetype index : m_prose.occurrences(key)) {
        commas.with += m_prose[index - 1].key == u",";
        commas.without +=
            m_prose[index - 1].isWord() && !wordClass("function").contains(m_prose[index - 1].key);
    }
    return commas;
}

HouseStyle::Commas HouseStyle::commasAfterOpening(QStringView key, qsizetype reach) const
{
    Commas commas;
    for (const qsizetype index : m_prose.occurrences(key)) {
        if (!m_prose[index].opensSentence)
            continue;
        const Phrase near = Phrase{index + 1, index + 1 + reach}.clampedTo(m_prose.sentenceAround(index));
        ++(std::ranges::count(m_prose.terms(near), QStringView(u","), &Term::key) > 0 ? commas.with
                                                                                      : commas.without);
    }
    return commas;
}

} // namespace stet
