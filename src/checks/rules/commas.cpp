#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findCommas(const Draft &draft)
{
    static const PhraseList list(readList("commas"));
    return findPhrases(draft.prose, list);
}

} // namespace

Rule commasRule()
{
    return {.id = "commas",
            .name = Tr::tr("Commas"),
            .summary = Tr::tr("A comma that the sense needs, as after an opening “However”"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Usage,
            .check = findCommas};
}

} // namespace stet
