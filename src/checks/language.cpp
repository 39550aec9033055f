#include "checks/language.h"

#include "checks/wordset.h"

#include <QMap>

namespace stet {
namespace {

/// Adds up the signs of each language: its commonest words, or a script that only it uses.
class LanguageTally {
public:
    void add(QStringView key, qsizetype count)
    {
        m_words += count;
        const QChar::Script script = key.front().script();
        if (script == QChar::Script_Latin)
            m_latinWords += count;
        if (const auto language = scripts().find(script); language != scripts().end())
            m_signs[*language] +=
                script == QChar::Script_Hiragana ? 4 * count : count; // Japanese has Han too.
        for (const auto &[language, words] : commonWords().asKeyValueRange()) {
            if (words.contains(key))
                m_signs[language] += count;
        }
    }

    [[nodiscard]] qsizetype signsOf(QStringView language) const { return m_signs.value(language.toString()); }

    /// English wins a tie.
    [[nodiscard]] QString leader() const
    {
        const auto best = std::ranges::max_element(m_signs);
        return best == m_signs.end() || *best == signsOf(u"en") ? QString("en") : best.key();
    }

    /// Common words make up a third of most prose. A few words may happen to include none.
    [[nodiscard]] bool isConvincing() const
    {
        constexpr qsizetype fewWords = 12;
        return (m_words < fewWords && m_latinWords == m_words) || signsOf(leader()) * 10 >= m_words;
    }

    [[nodiscard]] static bool knows(QStringView language)
    {
        return commonWords().contains(language.toString());
    }

private:
    static const QHash<QString, WordSet> &commonWords()
    {
        static const QHash<QString, WordSet> words = readNamedSets("languages");
        return words;
    }

    static const QHash<QChar::Script, QString> &scripts()
    {
        static const QHash<QChar::Script, QString> languages{
            {QChar::Script_Han, "zh"},     {QChar::Script_Hiragana, "ja"},   {QChar::Script_Hangul, "ko"},
            {QChar::Script_Greek, "el"},   {QChar::Script_Hebrew, "he"},     {QChar::Script_Arabic, "ar"},
            {QChar::Script_Thai, "th"},    {QChar::Script_Devanagari, "hi"}, {QChar::Script_Georgian, "ka"},
            {QChar::Script_Armenian, "hy"}};
        return languages;
    }

    QMap<QString, qsizetype> m_signs;
    qsizetype m_words = 0;
    qsizetype m_latinWords = 0;
};

/// Each word votes once, so that a single name such as Pearl Harbor cannot decide.
QString varietyOfEnglish(const Prose &prose)
{
    const auto isUsed = [&](QStringView key) {
        return std::ranges::any_of(prose.occurrences(key), [&](qsizetype index) {
            return !prose[index].isCapitalised || prose[index].opensSentence;
        });
    };
    qsizetype lead = 0;
    for (const Variant &variant : englishVariants())
        lead += int(isUsed(variant.british)) - int(isUsed(variant.american));
    if (lead == 0)
        return "en";
    return lead > 0 ? QString("en_GB") : QString("en_US");
}

bool readsAsForeign(const Prose &prose, Phrase phrase, QStringView language)
{
    LanguageTally tally;
    for (const Term &term : prose.terms(phrase)) {
        if (term.isWord())
            tally.add(term.key, 1);
    }
    return tally.signsOf(tally.leader()) >= 2 * tally.signsOf(language) + 2;
}

} // namespace

QString detectLanguage(const Prose &prose)
{
    LanguageTally tally;
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        if (prose[places.front()].isWord())
            tally.add(key, std::ssize(places));
    }
    if (!tally.isConvincing())
        return {};
    return isEnglish(tally.leader()) ? varietyOfEnglish(prose) : tally.leader();
}

QStringView baseLanguage(QStringView language)
{
    return language.first(std::ranges::find_if_not(language, [](QChar c) { return c.isLetter(); })
                          - language.begin());
}

bool isForeign(const Prose &prose, qsizetype index, QStringView language)
{
    language = baseLanguage(language);
    if (!LanguageTally::knows(language))
        return false;
    constexpr qsizetype reach = 30;
    const Phrase nearby = only(index).widened(reach).clampedTo(prose.sentenceAround(index));
    const auto hasSameVoice = [&](qsizetype other) {
        return nearby.contains(other) && prose[other].isQuoted == prose[index].isQuoted
               && prose[other].isEmphasised == prose[index].isEmphasised;
    };
    Phrase voice{index, index};
    while (hasSameVoice(voice.start - 1))
        --voice.start;
    while (hasSameVoice(voice.end))
        ++voice.end;
    return readsAsForeign(prose, voice, language)
           || (voice != nearby && readsAsForeign(prose, nearby, language));
}

const QList<Variant> &englishVariants()
{
    static const QList<Variant> variants = [] {
        QList<Variant> all;
        QStringList endings;
        for (const QString &line : readList("variants")) {
            const QStringList items = line.split(u' ', Qt::SkipEmptyParts);
            if (line.startsWith(u'-')) {
                endings = items;
                endings.replaceInStrings("-", "");
                continue;
            }
            for (const QString &pair : items) {
                for (const QString &ending : std::as_const(endings))
                    all.append({pair.section(u'/', 0, 0) + ending, pair.section(u'/', 1) + ending});
            }
        }
        return all;
    }();
    return variants;
}

} // namespace stet
