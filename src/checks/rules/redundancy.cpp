#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findRedundancy(const Draft &draft)
{
    static const PhraseList list(readList("redundancy"));
    return findPhrases(draft.prose, list, Tr::tr("“%1” says one thing twice, and is stronger said once."));
}

} // namespace

Rule redundancyRule()
{
    return {.id = "redundancy",
            .name = Tr::tr("Redundancy"),
            .summary = Tr::tr("A thing said twice: “end result”, “nodded his head”"),
            .advisors = {"line_editor", "general", "technical_writer", "academic"},
            .kind = Rule::Kind::Style,
            .check = findRedundancy};
}

} // namespace stet
