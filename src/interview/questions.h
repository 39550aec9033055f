#pragma once

#include "interview/transcript.h"

namespace stet::interview {

/// Whether the interview has asked this already, in these words or nearly.
[[nodiscard]] bool isRepeat(const Transcript &transcript, const QString &question);

/// The next of Stet's own questions on the topic; nothing once all have been asked.
[[nodiscard]] std::optional<Question> builtinQuestion(const Transcript &transcript, Topic topic);

/// The model's question if it is one question, is new and goes to an open topic. Otherwise a built-in one
/// that does. Nothing if the interview is over.
[[nodiscard]] std::optional<Question> nextQuestion(const Transcript &transcript,
                                                   std::optional<Question> offered, int limit);

} // namespace stet::interview
