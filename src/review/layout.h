#pragma once

#include "review/review.h"
#include "review/sections.h"

namespace stet {

/// How a review is fitted into a model's context.
struct Layout {
    ModelInfo model;
    bool isTerse = false; ///< The advisors are briefed by their summaries, to leave room for the text.
    QList<Section> sections;
};

/// The room that a panel's notes on a chapter usually take.
[[nodiscard]] qint64 usualReplyTokens(const ReviewPlan &plan);

/// Asks about the model, then cuts the plan's scope into sections that fit it. Sends no text.
[[nodiscard]] JobPtr<Layout> startLayout(ModelClient &client, const ReviewPlan &plan);

/// For when the server finds section `index` too long after all: cuts it, and all that follow it, into
/// sections of about half its size. Fails with `cause` if it is too short for that to help.
[[nodiscard]] JobPtr<Layout> startTighterLayout(const ReviewPlan &plan, Layout layout, qsizetype index,
                                                const Error &cause);

[[nodiscard]] Error nothingToReviewError();

} // namespace stet
