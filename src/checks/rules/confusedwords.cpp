#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findConfusedWords(const Draft &draft)
{
    static const PhraseList list(readList("confused-words"));
    return findPhrases(draft.prose, list);
}

} // namespace

Rule confusedWordsRule()
{
    return {.id = "confused-words",
            .name = Tr::tr("Confused words"),
            .summary =
                Tr::tr("A word in place of one that sounds like it: “its” and “it’s”, “then” and “than”"),
            .advisors = {"proofreader", "general"},
            .kind = Rule::Kind::Error,
            .check = findConfusedWords};
}

} // namespace stet
