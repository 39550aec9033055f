#pragma once

#include "memory/recall.h"
#include "text/range.h"
#include "workspace/settings/settings.h"

namespace stet {

inline const Setting<int> askBudgetSetting{"ask/budget", 0}; ///< 0 follows the model's context.
inline const Setting<QString> summarizerSetting{"memory/summarizer", "adaptive"};
inline const Setting<QString> summaryPromptSetting{"memory/prompt"}; ///< Empty for Stet's own.

inline constexpr Range tokenBudgets{1500, 200'000};

/// What the calls to this model have shown so far.
[[nodiscard]] memory::Calibration calibrationOf(const Settings &settings, const ModelChoice &model);
void calibrate(Settings &settings, const CallRecord &call);

/// For the conversation in Ask, with nothing reserved yet.
[[nodiscard]] memory::Budget askBudget(const Settings &settings, const ModelChoice &model);

/// The writer's choices, to which the caller adds a client and a run.
[[nodiscard]] memory::SummarizerSetup summarizerSetup(const Settings &settings);

} // namespace stet
