#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findNamedFeelings(const Draft &draft)
{
    static const PhraseList list(readList("named-feelings"));
    return findPhrases(
        draft.prose, list,
        Tr::tr("“%1” names the feeling and leaves the reader outside it. What would we see them do?"));
}

} // namespace

Rule namedFeelingsRule()
{
    return {.id = "named-feelings",
            .name = Tr::tr("Named feelings"),
            .summary = Tr::tr("An emotion stated where it could be shown: “felt very sad”"),
            .advisors = {"creative_writer", "script_editor"},
            .kind = Rule::Kind::Style,
            .check = findNamedFeelings};
}

} // namespace stet
