#pragma once

#include "interview/transcript.h"
#include "llm/catalogue.h"
#include "llm/request.h"
#include "manuscript/privacy.h"
#include "memory/calibration.h"

namespace stet::interview {

struct Limits {
    int budget = 4000; ///< In tokens, for each prompt.
    int window = 7;    ///< The most turns that are sent whole.
    int questions = mostQuestions;
    bool truncates = true; ///< Without it every turn is sent whole, whatever the budget.
};

/// All that the next step of an interview depends on.
struct Plan {
    QString runId;
    QString draft;
    Syntax syntax = Syntax::Markdown;
    Comments comments = Comments::Withheld;
    Brief brief;
    Transcript transcript;
    Limits limits;
    memory::Calibration calibration;
};

/// Asks what the latest answer covers, and for the next question. It reads the whole draft, so call it on
/// another thread.
[[nodiscard]] ChatRequest requestFor(const Plan &plan, const ModelInfo &model);

} // namespace stet::interview
