#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findCliches(const Draft &draft)
{
    static const PhraseList list(readList("cliches"));
    return findPhrases(draft.prose, list,
                       Tr::tr("Readers have met “%1” so often that they no longer see it. What would you say "
                              "if you were the first to notice this?"));
}

} // namespace

Rule clichesRule()
{
    return {.id = "cliches",
            .name = Tr::tr("Clichés"),
            .summary = Tr::tr("Images and phrases worn smooth by use"),
            .advisors = {"creative_writer", "script_editor", "line_editor", "general"},
            .kind = Rule::Kind::Style,
            .check = findCliches};
}

} // namespace stet
