#include "checks/spelling/vocabulary.h"

#include "checks/rewording.h"
#include "checks/spelling/slips.h"
#include "checks/wordset.h"
#include "text/words.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// Two words that are one slip apart always have one of these in common.
QStringList shortenings(const QString &key)
{
    constexpr qsizetype shortestName = 4;
    constexpr qsizetype longestName = 40;
    if (key.size() < shortestName || key.size() > longestName)
        return {};
    QStringList forms{key};
    for (qsizetype i = 0; i < key.size(); ++i)
        forms.append(QString(key).remove(i, 1));
    return forms;
}

} // namespace

Vocabulary::Vocabulary(const Prose &prose)
{
    count(prose);
    conclude();
}

Vocabulary::Vocabulary(const Manuscript &manuscript)
{
    constexpr qsizetype blocksAtOnce = 500;
    for (qsizetype first = 0; first < manuscript.blocks().size(); first += blocksAtOnce)
        count(Prose(manuscript.text(), manuscript.blocks().mid(first, blocksAtOnce)));
    conclude();
}

void Vocabulary::countSpeakers(const Prose &prose)
{
    for (const QString &speaker : prose.speakers()) {
        for (const Range word : findWords(speaker)) {
            ++m_entries[keyOf(withoutClitic(word.of(speaker)))].cues;
        }
    }
}

void Vocabulary::noteCode(const Prose &prose)
{
    static const QRegularExpression word(R"(\p{L}{2,})");
    for (const qsizetype index : prose.occurrences(u"\uFFFC")) {
        if (!QStringView(prose.text()).first(prose[index].range.start).endsWith(u'`'))
            continue;
        for (const QRegularExpressionMatch &match : word.globalMatch(keyOf(prose.textOf(index))))
            m_entries[match.captured()].isInCode = true;
    }
}

void Vocabulary::count(const Prose &prose)
{
    countSpeakers(prose);
    noteCode(prose);
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        if (!prose[places.front()].isWord())
            continue;
        Entry &entry = m_entries[withoutClitic(key).toString()];
        entry.uses += int(places.size());
        for (const qsizetype index : places) {
            const Term &term = prose[index];
            if (!term.isCapitalised)
                continue;
            ++entry.capitalised;
            entry.capitalisedInside += !term.opensSentence && !term.isDisplay;
            if (entry.asName.isEmpty() || isAllCapitals(entry.asName))
                entry.asName = withoutClitic(prose.textOf(index)).toString();
        }
    }
}

void Vocabulary::conclude()
{
    std::array<qsizetype, QChar::ScriptCount> usesByScript{};
    for (const auto &[key, entry] : std::as_const(m_entries).asKeyValueRange()) {
        const QChar::Script script = key.front().script();
        usesByScript[script] += entry.uses;
        if (usesByScript[script] > usesByScript[m_script])
            m_script = script;
        if (entry.capitalised == 0 || !isLearnedName(key))
            continue;
        for (const QString &form : shortenings(key))
            m_names.insert(form, key);
    }
}

bool Vocabulary::isCapitalisedInsideSentences(const QString &key) const
{
    return m_entries.value(key).capitalisedInside > 0;
}

bool Vocabulary::isLearnedName(const QString &key) const
{
    constexpr qsizetype usesToLearn = 3;
    const Entry entry = m_entries.value(key);
    return entry.capitalised >= usesToLearn && entry.capitalised * 10 >= entry.uses * 9;
}

QString Vocabulary::nameNear(const QString &key) const
{
    if (isLearnedName(key))
        return {};
    QString best;
    for (const QString &form : shortenings(key)) {
        for (const QString &name : m_names.values(form)) {
            // The Rostovs, and Rostova.
            const bool isKin = key == name + u's' || name == key + u's' || key == name + u'a';
            const bool isCommoner = std::pair(uses(name), name) > std::pair(uses(best), best);
            if (isCommoner && !isKin && uses(name) >= 3 * uses(key) * uses(key) && isOneSlipApart(key, name))
                best = name;
        }
    }
    return m_entries.value(best).asName;
}

QStringView withoutClitic(QStringView word)
{
    constexpr std::array<QStringView, 5> clitics{u"s", u"d", u"ll", u"ve", u"re"};
    const qsizetype mark = std::max(word.lastIndexOf(u'\''), word.lastIndexOf(u'’'));
    return mark > 0 && std::ranges::count(clitics, word.sliced(mark + 1)) > 0 ? word.first(mark) : word;
}

} // namespace stet
