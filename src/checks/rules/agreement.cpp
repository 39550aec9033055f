#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findAgreement(const Draft &draft)
{
    static const PhraseList list(readList("agreement"));
    return findPhrases(draft.prose, list);
}

} // namespace

Rule agreementRule()
{
    return {.id = "agreement",
            .name = Tr::tr("Agreement"),
            .summary = Tr::tr("Neighbouring words that cannot go together: “he have”, “more better”"),
            .advisors = {"proofreader", "general"},
            .kind = Rule::Kind::Usage,
            .check = findAgreement};
}

} // namespace stet
