#pragma once

#include "story/story.h"

namespace stet {

/// Two facts that may contradict each other. They point into a Story.
struct FactPair {
    const Subject *subject = nullptr; ///< That of the later.
    const Fact *earlier = nullptr;
    const Fact *later = nullptr;
};

/// Whether they are the same, or a model wavers between them: a lost hand is a mark on one page, and a matter
/// of build on another.
[[nodiscard]] bool areKindred(Aspect a, Aspect b);

/// Pairs each fact with the earlier one about its subject that is likeliest to be on the same matter,
/// so the pairs grow no faster than the facts. Dates are also paired across subjects, since events have no
/// fixed names.
[[nodiscard]] QList<FactPair> suspectPairs(const Story &story);

} // namespace stet
