#pragma once

#include "review/copyedit/changes.h"
#include "review/copyedit/housestyle.h"
#include "review/copyedit/stretches.h"

namespace stet {

/// The Proofreader's notes on a stretch: one for each change that mends an error, that the model was sure of,
/// and that the book's own usage allows. Stet words them, by the kind of error.
[[nodiscard]] QList<Note> correctionsOf(const HouseStyle &style, const Stretch &stretch,
                                        const QList<CopyChange> &changes);

/// Whether a built-in note only says that no dictionary has a word, which the model copied without
/// hesitating. It corrects nearly every real misspelling, so such a word is a rare or foreign one.
[[nodiscard]] bool isClearedBy(const HouseStyle &style, const Stretch &stretch, const CopiedStretch &copied,
                               const Note &note);

} // namespace stet
