#pragma once

#include "text/range.h"
#include "workspace/settings/settings.h"

namespace stet {

inline const Setting<int> interviewBudgetSetting{"interview/budget", 4000};
inline const Setting<int> interviewWindowSetting{"interview/window", 7};
inline const Setting<int> interviewQuestionsSetting{"interview/questions", 20};
inline const Setting<bool> interviewTruncationSetting{"interview/truncation", true};

/// For both the window and the limit on questions.
inline constexpr Range interviewLengths{1, 20};

} // namespace stet
