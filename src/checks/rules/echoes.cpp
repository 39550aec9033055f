#include "checks/rules/rules.h"

namespace stet {
namespace {

/// A noun is repeated to keep its meaning clear, and a word in the same company is repeated for effect.
bool isAccidental(const Prose &prose, qsizetype first, qsizetype second)
{
    const auto isPlain = [&](qsizetype index) {
        const Term &term = prose[index];
        const bool namesThing = wordClass("determiner").contains(prose[index - 1].key)
                                || wordClass("preposition").contains(prose[index - 1].key);
        return !term.isQuoted && !term.isDisplay && (!term.isCapitalised || term.opensSentence)
               && !namesThing;
    };
    const auto between = prose.terms({first, second});
    const auto keepsCompany = [&](int side) {
        return prose[first + side].key == prose[second + side].key && prose[first + side].isWord();
    };
    return prose.wordsIn({first + 1, second}) >= 3 && isPlain(first) && isPlain(second) && !keepsCompany(-1)
           && !keepsCompany(1) && std::ranges::none_of(between, &Term::isBreak);
}

Findings findEchoes(const Draft &draft)
{
    constexpr qsizetype earshot = 20; // In terms.
    constexpr qsizetype shortestStrikingWord = 7;
    const Prose &prose = draft.prose;
    // A word that the text is about has to come back.
    const qsizetype mostUses = 3 + prose.size() / 5000;
    Findings findings;
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        const bool isAdverb = key.endsWith(u"ly");
        const bool isStriking =
            isAdverb || key.endsWith(u"ed") || key.endsWith(u"ous") || key.endsWith(u"ful");
        if (!isStriking || key.size() < shortestStrikingWord || (!isAdverb && std::ssize(places) > mostUses))
            continue;
        for (size_t i = 1; i < places.size(); ++i) {
            if (places[i] - places[i - 1] > earshot || !isAccidental(prose, places[i - 1], places[i]))
                continue;
            findings.push_back(
                {prose[places[i]].range,
                 Tr::tr("“%1” came %n word(s) ago. The ear catches the repeat and listens for a reason.",
                        nullptr, int(prose.wordsIn({places[i - 1], places[i]})))
                     .arg(prose.textOf(places[i]))});
        }
    }
    return findings;
}

} // namespace

Rule echoesRule()
{
    return {.id = "echoes",
            .name = Tr::tr("Echoes"),
            .summary = Tr::tr("A striking word used again within a few words"),
            .advisors = {"line_editor", "creative_writer"},
            .kind = Rule::Kind::Style,
            .check = findEchoes};
}

} // namespace stet
