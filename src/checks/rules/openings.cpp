#include "checks/rules/rules.h"

namespace stet {
namespace {

bool openAlike(const Prose &prose, Phrase a, Phrase b, qsizetype words)
{
    return a.length() > words && b.length() > words
           && std::ranges::equal(prose.terms(a).first(words), prose.terms(b).first(words), {}, &Term::key,
                                 &Term::key);
}

bool continuesRun(const Prose &prose, Phrase previous, Phrase sentence)
{
    const Term &first = prose[sentence.start];
    // So many sentences open with an article that the next word must match too.
    const qsizetype words = wordClass("article").contains(first.key) ? 2 : 1;
    const bool isRefrain = openAlike(prose, previous, sentence, words + 2);
    return previous.end == sentence.start && first.isWord() && !first.isDisplay && !isRefrain
           && openAlike(prose, previous, sentence, words);
}

Findings findRepeatedOpenings(const Draft &draft)
{
    constexpr size_t shortestRun = 3;
    const Prose &prose = draft.prose;
    const std::vector<Phrase> &sentences = prose.sentences();
    Findings findings;
    for (size_t first = 0, end = 1; first < sentences.size(); first = end++) {
        while (end < sentences.size() && continuesRun(prose, sentences[end - 1], sentences[end]))
            ++end;
        if (end - first < shortestRun)
            continue;
        const qsizetype opening = sentences[end - 1].start;
        findings.push_back(
            {prose[opening].range,
             Tr::tr("“%1” opens %n sentence(s) in a row. Unless you want the drumbeat, turn one "
                    "around or join two.",
                    nullptr, int(end - first))
                 .arg(prose.textOf(opening))});
    }
    return findings;
}

} // namespace

Rule openingsRule()
{
    return {.id = "openings",
            .name = Tr::tr("Sentence openings"),
            .summary = Tr::tr("A run of sentences that open with the same word"),
            .advisors = {"line_editor", "creative_writer", "general"},
            .kind = Rule::Kind::Style,
            .check = findRepeatedOpenings};
}

} // namespace stet
