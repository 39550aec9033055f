#include "checks/rules/rules.h"

#include "checks/rewording.h"
#include "checks/spelling/speller.h"

namespace stet {
namespace {

QString explainMisspelling(const Misspelling &misspelling, const QString &language)
{
    switch (misspelling.kind) {
    case Misspelling::Kind::Unknown:
        break;
    case Misspelling::Kind::NearName:
        return Tr::tr("Elsewhere this name is spelt “%1”.").arg(misspelling.meant);
    case Misspelling::Kind::OtherEnglish:
        return (language == u"en_GB"
                    ? Tr::tr("“%1” is the American spelling, and this text is in British English.")
                    : Tr::tr("“%1” is the British spelling, and this text is in American English."))
            .arg(misspelling.word);
    case Misspelling::Kind::LacksCapital:
        return Tr::tr("“%1” is a name, or is made from one, so it takes a capital.").arg(misspelling.meant);
    }
    return Tr::tr("“%1” is not in the dictionary or in your word lists.").arg(misspelling.word);
}

Result<Findings> findMisspellings(const Draft &draft)
{
    if (draft.prose.size() == 0)
        return {};
    const Result<Speller> speller = Speller::learn(Vocabulary(draft.prose), draft.language, draft.options);
    if (!speller)
        return fail(speller.error());

    // A text full of strange words must not cost minutes, so only the first ones get the full search.
    constexpr qsizetype fullSearches = 100;
    const qsizetype searches = draft.options.findsReplacements ? 2000 : 0;
    QHash<QString, QString> replacements;
    Findings findings;
    for (const Misspelling &misspelling : speller->check(draft.prose, draft.scope)) {
        if (replacements.size() < searches && !replacements.contains(misspelling.word)) {
            replacements.insert(misspelling.word, replacements.size() < fullSearches
                                                      ? speller->replacements(misspelling).value(0)
                                                      : speller->quickReplacement(misspelling));
        }
        Finding &finding =
            findings.emplace_back(misspelling.range, explainMisspelling(misspelling, draft.language));
        if (const QString word = replacements.value(misspelling.word, misspelling.meant); !word.isEmpty())
            finding.edits = {
                {misspelling.range, withApostrophesOf(draft.prose.text(), misspelling.range, word)}};
    }
    return findings;
}

} // namespace

Rule spellingRule()
{
    return {.id = "spelling",
            .name = Tr::tr("Spelling"),
            .summary = Tr::tr("Words that no dictionary has, and slips in the manuscript’s own names"),
            .advisors = {"proofreader", "general"},
            .kind = Rule::Kind::Error,
            .languages = Rule::Languages::All,
            .check = findMisspellings};
}

} // namespace stet
