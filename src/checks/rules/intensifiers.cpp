#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findIntensifiers(const Draft &draft)
{
    static const PhraseList list(readList("intensifiers"));
    return findPhrases(draft.prose, list);
}

} // namespace

Rule intensifiersRule()
{
    return {.id = "intensifiers",
            .name = Tr::tr("Intensifiers"),
            .summary = Tr::tr("Emphasis that weakens: “really very”, “totally unique”"),
            .advisors = {"line_editor", "creative_writer", "general", "academic"},
            .kind = Rule::Kind::Style,
            .check = findIntensifiers};
}

} // namespace stet
