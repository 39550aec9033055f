#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

/// What a piece of work would send first. Later requests depend on the answers, and cannot be shown.
struct SendPreview {
    QList<Prompt> prompts;
    int requests = 0;           ///< With those that are likely to follow from the prompts.
    qsizetype words = 0;        ///< Of the writer's.
    qint64 inputTokens = 0;     ///< Of the prompts, estimated.
    qint64 laterTokens = 0;     ///< Of the requests that follow.
    std::optional<double> cost; ///< Estimated, in US dollars, with replies of usual length.
    bool leavesComputer = false;

    /// One with nothing in it yet.
    [[nodiscard]] static SendPreview to(const ModelChoice &choice, const ModelInfo &model);

    /// `usual` is what such a request tends to take.
    void add(const Prompt &prompt, const TokenCounts &usual, const ModelInfo &model);

    /// A request that depends on an answer.
    void addLater(const TokenCounts &usual, const ModelInfo &model);

private:
    void count(const TokenCounts &usual, const ModelInfo &model);
};

} // namespace stet
