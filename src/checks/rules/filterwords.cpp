#include "checks/rules/rules.h"

namespace stet {
namespace {

Findings findFilterWords(const Draft &draft)
{
    static const PhraseList list(readList("filter-words"));
    return findPhrases(draft.prose, list,
                       Tr::tr("“%1” has us watch someone noticing. Give the thing itself, and the reader "
                              "notices it with them."));
}

} // namespace

Rule filterWordsRule()
{
    return {.id = "filter-words",
            .name = Tr::tr("Filter words"),
            .summary = Tr::tr("A character’s senses set between reader and scene: “she could hear”"),
            .advisors = {"creative_writer", "script_editor"},
            .kind = Rule::Kind::Style,
            .check = findFilterWords};
}

} // namespace stet
