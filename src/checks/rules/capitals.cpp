#include "checks/rules/rules.h"

#include "checks/rewording.h"

namespace stet {
namespace {

bool isAllLowerCase(QStringView word)
{
    return word.front().isLower() && std::ranges::none_of(word, [](QChar c) { return c.isUpper(); });
}

bool hasVowel(QStringView key)
{
    return std::ranges::any_of(key, [](QChar c) { return QStringView(u"aeiouy").contains(c); });
}

/// A short word that opens a bracket, or that this text has again and again before a stop and a small letter.
bool isUsedAsAbbreviation(const Prose &prose, qsizetype index)
{
    constexpr qsizetype longestAbbreviation = 6;
    const std::span<const qsizetype> places = prose.occurrences(prose[index].key);
    const auto runsOn = [&](qsizetype at) {
        return prose[at + 1].key == u"." && !prose[at + 2].isCapitalised;
    };
    return prose[index].key.size() <= longestAbbreviation
           && (prose[index - 1].key == u"("
               || (places.size() > 1 && runsOn(places.front()) && runsOn(places.back())
                   && runsOn(places[places.size() / 2])));
}

/// A stop after a short or unpronounceable word may belong to an abbreviation, which ends no sentence.
bool followsFullStop(const Prose &prose, qsizetype index)
{
    const Term &word = prose[index - 2];
    if (prose[index - 1].key != u"." || prose[index - 1].followsSpace || !prose[index].followsSpace
        || !word.isWord())
        return false;
    const bool mayBeShortened = word.isCapitalised ? word.key.size() <= 5 : word.key.size() < 2;
    const bool mayBeUnit = word.key.size() <= 3
                           && (prose[index - 3].kind == Term::Kind::Number
                               || wordClass("number").contains(prose[index - 3].key));
    return hasVowel(word.key) && hasVowel(prose[index].key) && !mayBeShortened && !mayBeUnit
           && !wordClass("shortened").contains(word.key) && !isUsedAsAbbreviation(prose, index - 2);
}

/// Only a paragraph of whole sentences, between others, is held to it. Verse and lists are not.
bool opensParagraphOfProse(const Prose &prose, qsizetype index)
{
    const qsizetype start = prose[index].range.start;
    if (!prose[index - 1].isBreak() || prose[index].mayRunOn
        || (start > 0 && prose.text()[start - 1] != u'\n'))
        return false;
    const bool followsWholeSentence =
        index == 0 || (prose[index - 2].key == u"." && prose[index - 3].isWord());
    const Phrase sentence = prose.sentenceAround(index);
    const bool opensAsProse = wordClass("function").contains(prose[index].key);
    return followsWholeSentence && opensAsProse && sentence.length() > 3
           && prose[sentence.end - 1].key == u".";
}

/// As opposed to a numeral or a variable.
bool isPronounI(const Prose &prose, qsizetype index)
{
    const Term &term = prose[index];
    if (term.key != u"i")
        return term.key.startsWith(u"i'") && term.key != u"i's" && term.key.size() <= 4;
    return !term.isEmphasised && wordClass("after-i").contains(prose[index + 1].key);
}

Findings findMissingCapitals(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    for (qsizetype i = 0; i < prose.size(); ++i) {
        const Term &term = prose[i];
        if (!term.isWord() || term.isCapitalised || term.isDisplay)
            continue;
        const bool isPronoun = isPronounI(prose, i);
        if (!isPronoun && !followsFullStop(prose, i) && !opensParagraphOfProse(prose, i))
            continue;
        const QStringView word = prose.textOf(i);
        if (isAllLowerCase(word)) {
            findings.push_back({term.range,
                                isPronoun ? Tr::tr("“I” is a capital wherever it stands.")
                                          : Tr::tr("A sentence opens with a capital letter."),
                                {{term.range, inCaseOf(u"A", word.toString())}}});
        }
    }
    return findings;
}

} // namespace

Rule capitalsRule()
{
    return {.id = "capitals",
            .name = Tr::tr("Capitals"),
            .summary = Tr::tr("A sentence, or “I”, without its capital"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Error,
            .check = findMissingCapitals};
}

} // namespace stet
