#pragma once

#include "review/trial.h"

namespace stet::wording {

/// What the model is good for, in a sentence or two.
[[nodiscard]] QString verdict(const TrialResult &trial);

/// A line for each way that was tried: what it found, its false alarms, and the time that a chapter takes.
[[nodiscard]] QStringList scores(const TrialResult &trial);

/// What is known of the model, on one line.
[[nodiscard]] QString abilities(const ModelInfo &model);

} // namespace stet::wording
