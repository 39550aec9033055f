#include "checks/spelling/lexicon.h"

#include "checks/language.h"
#include "checks/wordset.h"

namespace stet {
namespace {

constexpr qsizetype shortestStem = 4;

QHash<QString, QString> respellings(QString Variant::*from, QString Variant::*to)
{
    QHash<QString, QString> table;
    for (const Variant &variant : englishVariants())
        table.insert(variant.*from, variant.*to);
    return table;
}

} // namespace

Result<Lexicon> Lexicon::open(const DictionaryShelf &shelf, const QString &language, Breadth breadth)
{
    Lexicon lexicon;
    lexicon.m_language = language;
    auto main = shelf.open(language);
    // The British dictionary is much the larger, so a British text gains nothing from the other.
    if (breadth == Breadth::AnyEnglish && isEnglish(language) && language != u"en_GB") {
        for (const char *other : {"en_GB", "en_US"}) {
            if (const auto found = shelf.open(QString::fromLatin1(other));
                found && *found != main.value_or(nullptr))
                lexicon.m_other = *found;
        }
    }
    if (!main)
        return fail(main.error());
    lexicon.m_main = *main;
    return lexicon;
}

bool Lexicon::knows(QStringView word) const
{
    static const WordSet newer = readWordSet("newer-words");
    return m_main->knows(word) || (isEnglish(m_language) && newer.contains(keyOf(word)))
           || (m_other && m_other->knows(word));
}

QString Lexicon::firstKnown(const QStringList &words) const
{
    const auto found = std::ranges::find_if(
        words, [this](QStringView word) { return m_main->mayKnow(word) && m_main->knows(word); });
    return found == words.end() ? QString() : *found;
}

bool Lexicon::isWellFormed(QStringView key) const
{
    if (!isEnglish(m_language))
        return false;
    if (hasKnownStem(key))
        return true;
    for (qsizetype cut = 2; cut + shortestStem <= key.size(); ++cut) {
        const QStringView head = key.first(cut);
        const QStringView tail = key.sliced(cut);
        if (wordClass("prefix").contains(head) && (knows(tail) || hasKnownStem(tail)))
            return true;
        const bool lacksSpace = wordClass("function").contains(head) || wordClass("function").contains(tail);
        if (cut >= shortestStem && !lacksSpace && knows(head) && knows(tail))
            return true;
    }
    return false;
}

bool Lexicon::hasKnownStem(QStringView key) const
{
    return std::ranges::any_of(wordClass("suffix").words(), [&](const QString &suffix) {
        if (key.size() < suffix.size() + shortestStem || !key.endsWith(suffix))
            return false;
        const QString stem = key.chopped(suffix.size()).toString();
        return knows(stem) || (QStringView(u"aei").contains(suffix.front()) && knows(QString(stem + u'e')));
    });
}

QString Lexicon::ownSpellingOf(const QString &key) const
{
    static const QHash<QString, QString> toBritish = respellings(&Variant::american, &Variant::british);
    static const QHash<QString, QString> toAmerican = respellings(&Variant::british, &Variant::american);
    QString own;
    if (m_language == u"en_GB")
        own = toBritish.value(key);
    else if (m_language == u"en_US")
        own = toAmerican.value(key, withIze(key));
    return own.isEmpty() || own == key || m_main->knows(key) ? QString() : firstKnown({own});
}

} // namespace stet
