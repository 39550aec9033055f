#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findHedges(const Draft &draft)
{
    static const PhraseList list(readList("hedges"));
    return findPhrases(
        draft.prose, list,
        Tr::tr("“%1” hedges twice. One hedge is caution; a second sounds as if you did not believe it."));
}

} // namespace

Rule hedgesRule()
{
    return {.id = "hedges",
            .name = Tr::tr("Hedges"),
            .summary = Tr::tr("Doubt piled on doubt: “might possibly”, “seems to suggest”"),
            .advisors = {"academic", "skeptic", "line_editor", "technical_writer", "general"},
            .kind = Rule::Kind::Style,
            .check = findHedges};
}

} // namespace stet
