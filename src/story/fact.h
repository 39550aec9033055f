#pragma once

#include "base/names.h"
#include "text/range.h"

#include <QString>

namespace stet {

enum class SubjectKind { Person, Place, Thing, Event };
inline constexpr auto subjectKindNames = enumNames<SubjectKind>("person", "place", "thing", "event");

/// What a fact settles. Two facts that could contradict each other tend to have the same.
// clang-format off
enum class Aspect {
    Eyes, Hair, Build, Marks, Age, Origin, Name, Parents, Siblings, Children, Marriage, Occupation, Home, Money,
    Health, Death, Ability, Habit, Knowledge, Possession, Colour, Material, Size, Location, Layout, Date,
    Duration, Other,
};
inline constexpr auto aspectNames = enumNames<Aspect>(
    "eyes", "hair", "build", "marks", "age", "origin", "name", "parents", "siblings", "children", "marriage",
    "occupation", "home", "money", "health", "death", "ability", "habit", "knowledge", "possession", "colour",
    "material", "size", "location", "layout", "date", "duration", "other");
// clang-format on

/// Whether two facts of this aspect are about one matter, whatever their words. A person has one pair of
/// eyes, but many possessions.
[[nodiscard]] constexpr bool isOneMatter(Aspect aspect)
{
    using enum Aspect;
    return aspect != Ability && aspect != Habit && aspect != Knowledge && aspect != Possession
           && aspect != Layout && aspect != Other;
}

/// A particular of the story, with the words that show it.
struct Fact {
    QString subject; ///< By the name that it was given there.
    Aspect aspect = Aspect::Other;
    QString statement;
    QString since; ///< From when it holds, in the story's own time. Empty if from where it is told.
    Range range;   ///< Empty only for a fact of the writer's whose words have since gone.
    QString words; ///< As they stand in the text, with any private comment, so never for a prompt.
    bool isByWriter = false;

    friend bool operator==(const Fact &, const Fact &) = default;
};

} // namespace stet
