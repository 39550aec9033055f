#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findWordiness(const Draft &draft)
{
    static const PhraseList list(readList("wordiness"));
    return findPhrases(
        draft.prose, list,
        Tr::tr("“%1” is the long way round. Fewer words bring the reader to the point sooner."));
}

} // namespace

Rule wordinessRule()
{
    return {.id = "wordiness",
            .name = Tr::tr("Wordiness"),
            .summary = Tr::tr("Several words where one would do: “due to the fact that”"),
            .advisors = {"line_editor", "technical_writer", "general", "academic"},
            .kind = Rule::Kind::Style,
            .check = findWordiness};
}

} // namespace stet
