#include "llm/sendpreview.h"

namespace stet {

SendPreview SendPreview::to(const ModelChoice &choice, const ModelInfo &model)
{
    return {.cost = 0, .leavesComputer = !runsOnThisComputer(choice) || model.isForwarded};
}

void SendPreview::add(const Prompt &prompt, const TokenCounts &usual, const ModelInfo &model)
{
    prompts.append(prompt);
    inputTokens += prompt.estimatedTokens();
    count(usual, model);
}

void SendPreview::addLater(const TokenCounts &usual, const ModelInfo &model)
{
    laterTokens += usual.input;
    count(usual, model);
}

void SendPreview::count(const TokenCounts &usual, const ModelInfo &model)
{
    ++requests;
    const auto more = model.price ? model.price->of(usual) : std::nullopt;
    cost = cost && more ? std::optional(*cost + *more) : std::nullopt;
}

} // namespace stet
