#pragma once

#include "manuscript/cast.h"

namespace stet {

/// The people whom prose names. A name is a run of capitalised words, with its title. It is a person's if
/// it has a title, or speaks, acts or owns more often than it follows "in" or "the". Forms that can only be
/// one person, such as "Elizabeth" and "Miss Elizabeth Bennet", are joined.
[[nodiscard]] Cast findPeople(const Manuscript &manuscript);

} // namespace stet
