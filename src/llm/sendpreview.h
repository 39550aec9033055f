#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

/// What a piece of work would send first. Later requests depend on the answers, and cannot be shown.
struct SendPreview {
    QList<Prompt> prompts;
    qsizetype words = 0;        ///< Of the writer's.
    qint64 inputTokens = 0;     ///< Estimated.
    std::optional<double> cost; ///< Estimated, in US dollars, with replies of usual length.
    bool leavesComputer = false;

    /// One with nothing in it yet.
    [[nodiscard]] static SendPreview to(const ModelChoice &choice, const ModelInfo &model);

    /// `usual` counts this request, and those that are likely to follow from it.
    void add(const Prompt &prompt, const TokenCounts &usual, const ModelInfo &model);
};

} // namespace stet
