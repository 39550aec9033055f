#include "checks/rules/rules.h"

#include "base/resource.h"
#include "checks/rewording.h"

namespace stet {
namespace {

bool isStop(const Term &term)
{
    return term.isPunctuation() && QStringView(u",.;:").contains(term.key);
}

std::optional<Finding> findDoubledMark(const Prose &prose, qsizetype first)
{
    const Term &second = prose[first + 1];
    if (!isStop(prose[first]) || !isStop(second) || second.followsSpace || !prose[first - 1].isWord()
        || isStop(prose[first + 2]))
        return {};
    const bool mayEndAbbreviation = prose[first].key == u"." && second.key != u".";
    const bool joinsWords = !prose[first + 2].followsSpace && !prose[first + 2].isBreak();
    if (mayEndAbbreviation || joinsWords)
        return {};
    const Range spare = second.key == u"." && prose[first].key != u"." ? prose[first].range : second.range;
    return Finding{
        prose.rangeOf({first - 1, first + 2}), Tr::tr("Two marks stand where one is needed."), {{spare, {}}}};
}

/// “Go.” she said.
std::optional<Finding> findStopBeforeTag(const Prose &prose, qsizetype stop)
{
    const Term &speaker = prose[stop + 2];
    if (prose[stop].key != u"." || !prose[stop].isQuoted || prose[stop + 1].isQuoted
        || !prose[stop - 1].isWord() || !prose[stop + 1].isPunctuation() || speaker.isCapitalised)
        return {};
    static const WordSet verbs(resourceLines("lists/speech-verbs.txt"));
    if (!verbs.contains(speaker.key)
        && !(wordClass("person").contains(speaker.key) && verbs.contains(prose[stop + 3].key)))
        return {};
    return Finding{prose.rangeOf({stop - 1, stop + 2}),
                   Tr::tr("The sentence runs on into its dialogue tag, so the speech ends with a comma."),
                   {{prose[stop].range, ","}}};
}

/// Verse, lists and captions go without stops, so only a sentence among others that have them is judged.
std::optional<Finding> findMissingStop(const Prose &prose, Phrase paragraph)
{
    const qsizetype last = paragraph.end - 1;
    const Phrase sentence = prose.sentenceAround(last);
    const bool followsSentence = sentence.start > paragraph.start && prose[sentence.start - 1].key == u".";
    const qsizetype start = prose[paragraph.start].range.start;
    const bool hasMarker = start > 0 && prose.text()[start - 1] != u'\n';
    const bool endsInMarkup = prose[last].range.end != prose[paragraph.end].range.end;
    // A sentence may end in the words of a sign or a headline, set by themselves.
    const bool leadsIn =
        prose[last].mayRunOn
        || (isAllCapitals(prose.textOf(paragraph.end + 1)) && !prose[paragraph.end + 1].isDisplay);
    if (!prose[last].isWord() || prose[last].isDisplay || !followsSentence || sentence.length() < 5
        || hasMarker || endsInMarkup || !prose[paragraph.end + 1].isCapitalised || leadsIn)
        return {};
    const qsizetype end = prose[last].range.end;
    return Finding{
        prose[last].range, Tr::tr("The paragraph’s last sentence has no full stop."), {{{end, end}, "."}}};
}

Findings findPunctuationSlips(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    const auto keep = [&](std::optional<Finding> finding) {
        if (finding)
            findings.push_back(std::move(*finding));
    };
    for (const Phrase paragraph : prose.paragraphs()) {
        for (qsizetype i = paragraph.start; i < paragraph.end; ++i) {
            if (isStop(prose[i])) {
                keep(findDoubledMark(prose, i));
                keep(findStopBeforeTag(prose, i));
            }
        }
        keep(findMissingStop(prose, paragraph));
    }
    return findings;
}

} // namespace

Rule punctuationRule()
{
    return {.id = "punctuation",
            .name = Tr::tr("Punctuation"),
            .summary = Tr::tr("A mark typed twice, or a full stop that is misplaced or missing"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Error,
            .check = findPunctuationSlips};
}

} // namespace stet
