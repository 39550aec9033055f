#pragma once

#include "manuscript/note.h"

namespace stet {

/// Joins what two copies of Stet have each done to `base`. Where both changed the same thing, `mine` wins.
/// The result is pinned as `mine` is, since their text may be another.
[[nodiscard]] Note merged(const Note &base, Note mine, const Note &theirs);
/// No reply that either has added is lost.
[[nodiscard]] Thread merged(const Thread &base, Thread mine, const Thread &theirs);

/// Whether anything but its place has changed.
[[nodiscard]] bool saysOtherwise(const Note &was, const Note &is);

} // namespace stet
