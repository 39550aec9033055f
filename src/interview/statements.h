#pragma once

#include "interview/transcript.h"

namespace stet::interview {

/// The sentences of an answer, each on one line.
[[nodiscard]] QStringList sentencesOf(const QString &answer);

/// Each under the topics that it was said to cover, or else under that of the question.
[[nodiscard]] Statements statementsOf(const Round &round);

/// All that the writer has said, with what repeats or overrules an earlier statement in that one's place.
/// In doubt both stay: a contradiction can be seen and mended, and a lost fact cannot.
[[nodiscard]] Statements mergedStatements(const Transcript &transcript);

} // namespace stet::interview
