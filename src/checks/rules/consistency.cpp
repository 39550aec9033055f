#include "checks/rules/rules.h"

#include "checks/language.h"
#include "checks/rewording.h"

namespace stet {
namespace {

/// Another way to spell the same word, or nothing.
QString otherSpelling(QStringView key)
{
    static const QHash<QString, QString> rivals = [] {
        QHash<QString, QString> table;
        for (const Variant &variant : englishVariants())
            table.insert(variant.british, variant.american);
        for (const WordSet pairs = readWordSet("rival-spellings"); const QString &pair : pairs.words())
            table.insert(pair.section(u'/', 0, 0), pair.section(u'/', 1));
        return table;
    }();
    static const WordSet distinct = readWordSet("distinct-spellings");
    if (distinct.contains(key))
        return {};
    const QString word = key.toString();
    if (const auto rival = rivals.find(word); rival != rivals.end())
        return *rival;
    QString bare = withIze(word).normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar c) { return c == u'-' || c.isMark(); });
    return bare == key || bare.size() < 4 ? QString() : bare;
}

/// Names keep their own spelling, and so do other people's words.
std::vector<qsizetype> ownUses(const Prose &prose, QStringView key)
{
    std::vector<qsizetype> uses;
    std::ranges::copy_if(prose.occurrences(key), std::back_inserter(uses), [&](qsizetype index) {
        return prose[index].isWord() && !prose[index].isQuoted
               && (!prose[index].isCapitalised || prose[index].opensSentence);
    });
    return uses;
}

Findings findInconsistencies(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        std::vector<qsizetype> kept = ownUses(prose, otherSpelling(key));
        if (kept.empty())
            continue;
        std::vector<qsizetype> strays = ownUses(prose, key);
        // The commoner form stays, or else the one that came first.
        if (strays.size() > kept.size() || (strays.size() == kept.size() && strays.front() < kept.front()))
            std::swap(kept, strays);
        const QString usual = prose[kept.front()].key.toString();
        const QString reason =
            Tr::tr("This text has “%1” in %n other place(s). Either may be right, but a reader "
                   "notices the change.",
                   nullptr, int(kept.size()))
                .arg(usual);
        for (const qsizetype index : strays) {
            const Range range = prose[index].range;
            const QString word = withApostrophesOf(prose.text(), range, inCaseOf(prose.textOf(index), usual));
            findings.push_back({range, reason, {{range, word}}});
        }
    }
    return findings;
}

} // namespace

Rule consistencyRule()
{
    return {.id = "consistency",
            .name = Tr::tr("Consistency"),
            .summary = Tr::tr("One word spelt or hyphenated in two ways: “e-mail” and “email”"),
            .advisors = {"proofreader", "technical_writer"},
            .kind = Rule::Kind::Usage,
            .check = findInconsistencies};
}

} // namespace stet
