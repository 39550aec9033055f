#pragma once

#include "checks/prose.h"
#include "text/edit.h"

namespace stet {

/// The smallest edits that put `wording` in place of `phrase`, or cut the phrase if it is empty. They keep
/// the writer's capitals, markup, wraps and apostrophes, and mend an "a" or "an" that stands before it.
[[nodiscard]] Edits reword(const Prose &prose, Phrase phrase, QString wording);

/// `words` with curly apostrophes if the writer uses them around `place`.
[[nodiscard]] QString withApostrophesOf(QStringView text, Range place, QString words);

/// `word` with an initial capital, or all in capitals, if `model` is.
[[nodiscard]] QString inCaseOf(QStringView model, QString word);

[[nodiscard]] bool isAllCapitals(QStringView word);

/// "a" or "an" by the sound that opens `word`, or nothing where speakers differ or spelling cannot tell.
[[nodiscard]] QStringView articleFor(QStringView word);

} // namespace stet
