#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findHyphens(const Draft &draft)
{
    static const PhraseList list(readList("hyphens"));
    return findPhrases(draft.prose, list);
}

} // namespace

Rule hyphensRule()
{
    return {.id = "hyphens",
            .name = Tr::tr("Hyphens"),
            .summary = Tr::tr("Words that act as one before a noun: “a ten-year-old boat”"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Usage,
            .check = findHyphens};
}

} // namespace stet
