#include "checks/rules/rules.h"

#include "checks/rewording.h"

namespace stet {
namespace {

/// A particle may meet its own preposition: "log in in the morning", "took the post in in the morning".
bool isParticle(const Prose &prose, qsizetype index)
{
    const auto isVerb = [&](qsizetype back) {
        return wordClass("phrasal").contains(prose[index - back].key);
    };
    return wordClass("particle").contains(prose[index].key)
           && (isVerb(1) || (prose[index].key != u"to" && (isVerb(2) || isVerb(3))));
}

bool isDoubled(const Prose &prose, qsizetype second)
{
    static const WordSet mayDouble = readWordSet("doubled-words");
    const Term &term = prose[second];
    if (!term.isWord() || term.key != prose[second - 1].key || !term.followsSpace)
        return false;
    const bool isName = term.isCapitalised && term.key != u"i";
    const bool isChant = prose[second + 1].key == term.key || prose[second - 2].key == term.key;

    const bool endsClause = term.key == u"is" && wordClass("subject").contains(prose[second - 2].key);
    const bool isSpokenTwice = term.isQuoted && !wordClass("function").contains(term.key);
    return !isName && !isChant && !isParticle(prose, second - 1) && !endsClause && !isSpokenTwice
           && !mayDouble.contains(term.key);
}

Findings findDoubledWords(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    for (qsizetype i = 1; i < prose.size(); ++i) {
        if (!isDoubled(prose, i))
            continue;
        const Phrase pair{i - 1, i + 1};
        findings.push_back(
            {prose.rangeOf(pair),
             Tr::tr("“%1” is written twice. The eye skips the second, so this slip is easy to miss.")
                 .arg(prose.textOf(i - 1)),
             reword(prose, pair, prose.textOf(i - 1).toString())});
    }
    return findings;
}

} // namespace

Rule doubledWordsRule()
{
    return {.id = "doubled-words",
            .name = Tr::tr("Doubled words"),
            .summary = Tr::tr("A word typed twice: “the the”"),
            .advisors = {"proofreader", "general"},
            .kind = Rule::Kind::Error,
            .check = findDoubledWords};
}

} // namespace stet
