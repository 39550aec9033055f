#include "checks/language.h"

#include "base/tr.h"
#include "checks/wordset.h"
#include "manuscript/frontmatter.h"

#include <QLocale>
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
    const auto british = std::ranges::count_if(englishVariants(), isUsed, &Variant::british);
    const auto american = std::ranges::count_if(englishVariants(), isUsed, &Variant::american);
    // A text that is thoroughly mixed, such as an anthology, is neither.
    if (british == american || std::max(british, american) < 3 * std::min(british, american))
        return "en";
    return british > american ? QString("en_GB") : QString("en_US");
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

QString languageOf(const Prose &prose, const QString &chosen)
{
    if (!chosen.isEmpty())
        return chosen;
    const QString declared = languageCode(
        readFrontMatter(findFiles(prose.text()).first().text.of(prose.text())).fields.value("lang"));
    const bool isUsable =
        declared != u"en" && QLocale::codeToLanguage(baseLanguage(declared)) != QLocale::AnyLanguage;
    return isUsable ? declared : detectLanguage(prose);
}

QString languageOf(const Manuscript &manuscript, const QString &chosen)
{
    if (!chosen.isEmpty())
        return chosen;
    constexpr qsizetype wordsSampled = 50'000;
    QList<Block> sample;
    for (qsizetype i = 0; i < manuscript.blocks().size(); i += 1 + manuscript.words() / wordsSampled)
        sample.append(manuscript.blocks().at(i));
    return languageOf(Prose(manuscript.text(), sample), {});
}

QString languageCode(QString tag)
{
    QStringList parts = tag.replace(u'-', u'_').split(u'_');
    parts[0] = parts[0].toLower();
    if (parts.size() > 1 && parts[1].size() == 2)
        parts[1] = parts[1].toUpper();
    return parts.join(u'_');
}

QString languageName(const QString &language)
{
    QStringList parts = language.split(u'_');
    const QLocale::Language known = QLocale::codeToLanguage(parts.takeFirst());
    if (known == QLocale::AnyLanguage)
        return language;
    for (QString &part : parts) {
        if (const QLocale::Territory territory = QLocale::codeToTerritory(part);
            territory != QLocale::AnyTerritory)
            part = QLocale::territoryToString(territory);
    }
    const QString name = QLocale::languageToString(known);
    return parts.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, parts.join(", "));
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

QString withIze(QString key)
{
    constexpr std::array<QStringView, 8> endings{u"e",   u"es",  u"ed",    u"er",
                                                 u"ers", u"ing", u"ation", u"ations"};
    const qsizetype at = key.lastIndexOf(u"is");
    if (at >= 3 && std::ranges::count(endings, QStringView(key).sliced(at + 2)) > 0)
        key[at + 1] = u'z';
    return key;
}

} // namespace stet
