#include "checks/rules/rules.h"

#include "checks/statistics.h"

namespace stet {
namespace {

/// A semicolon or a colon lets the reader rest almost as a full stop does.
qsizetype longestStretch(const Prose &prose, Phrase sentence)
{
    qsizetype longest = 0;
    qsizetype words = 0;
    for (const Term &term : prose.terms(sentence)) {
        if (term.key == u";" || term.key == u":")
            words = 0;
        else if (!term.isPunctuation() && !term.isQuoted && !term.isDisplay)
            longest = std::max(longest, ++words);
    }
    return longest;
}

Findings findLongSentences(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    for (const Phrase sentence : prose.sentences()) {
        if (sentence.length() <= longSentence || longestStretch(prose, sentence) <= longSentence)
            continue;
        findings.push_back(
            {prose.rangeOf(sentence),
             Tr::tr("This sentence runs to %n word(s), and the reader must carry its start to its "
                    "end. Is there a place for a full stop?",
                    nullptr, int(prose.wordsIn(sentence)))});
    }
    return findings;
}

} // namespace

Rule longSentencesRule()
{
    return {.id = "long-sentences",
            .name = Tr::tr("Long sentences"),
            .summary = Tr::tr("More words than a reader can hold without a rest"),
            .advisors = {"technical_writer", "general", "line_editor", "academic", "script_editor"},
            .kind = Rule::Kind::Style,
            .check = findLongSentences};
}

} // namespace stet
