#include "checks/rules/rules.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// Whether the sentence has a footnote, a link, or a reference such as (Okafor 2019) or [12].
bool citesSource(const Prose &prose, Phrase sentence)
{
    static const QRegularExpression citation(R"(\[[\^@\d]|\]\(|://|\b(?:19|20)\d\d[a-z]?[),;])");
    const Range withLastMarks{prose[sentence.start].range.start, prose[sentence.end].range.start};
    return citation.match(withLastMarks.of(prose.text()).toString()).hasMatch();
}

Findings findUnsupportedClaims(const Draft &draft)
{
    static const PhraseList list(readList("unsupported-claims"));
    const Prose &prose = draft.prose;
    Findings findings = findPhrases(prose, list);
    const auto sentenceOf = [&](const Finding &finding) {
        constexpr qsizetype reach = 100;
        const qsizetype index = prose.indexAt(finding.range.start);
        return prose.sentenceAround(index).clampedTo(only(index).widened(reach));
    };
    std::erase_if(findings, [&](const Finding &finding) { return citesSource(prose, sentenceOf(finding)); });

    // The doubt is about what is claimed, so the mark runs on to the end of the clause.
    for (Finding &finding : findings) {
        const Phrase sentence = sentenceOf(finding);
        for (qsizetype i = prose.indexAt(finding.range.end); i < sentence.end && prose[i].isWord(); ++i)
            finding.range.end = prose[i].range.end;
    }
    return findings;
}

} // namespace

Rule unsupportedClaimsRule()
{
    return {.id = "unsupported-claims",
            .name = Tr::tr("Unsupported claims"),
            .summary = Tr::tr("Appeals to everyone or to no one: “everyone knows”, “studies show”"),
            .advisors = {"skeptic", "academic"},
            .kind = Rule::Kind::Style,
            .check = findUnsupportedClaims};
}

} // namespace stet
