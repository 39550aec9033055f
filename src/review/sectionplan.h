#pragma once

#include "review/review.h"
#include "review/storedsection.h"
#include "story/storyjob.h"

namespace stet {

class ContinuityPlan;
class CopyEditPlan;

/// How a review is fitted into a model's context.
struct SectionPlan {
    ModelInfo model;
    bool isTerse = false; ///< The advisors are briefed by their summaries, to leave room for the text.
    QString cacheKind;
    SectionPlanner planner;
    QList<PlannedSection> sections;
    std::shared_ptr<const CopyEditPlan> copyEdit; ///< Null unless the Proofreader copy-edits.

    std::shared_ptr<const ContinuityPlan> continuity; ///< Null without the Continuity Editor.

    StoryPtr story;         ///< Null if nothing is known of it, and nothing is to be read.
    qint64 storyTokens = 0; ///< Its share of each request,
    qint64 textTokens = 0;  ///< and the section's.
    ResultCache::Entries letters;

    /// The advisors who share one request.
    [[nodiscard]] Advisors panelOf(const ReviewPlan &plan) const;
    /// Those, and any others who take part in discussions.
    [[nodiscard]] Advisors speakersOf(const ReviewPlan &plan) const;
    /// What must be read of the story before the advisors begin. That is nothing, unless one of them needs
    /// the whole book.
    [[nodiscard]] StoryTask storyTaskFor(const ReviewPlan &plan) const;
};

/// What a note tends to take of a reply.
inline constexpr qint64 usualNoteTokens = 120;

/// Asks about the model, then cuts the plan's scope into sections that fit it. Sends no text.
[[nodiscard]] JobPtr<SectionPlan> startSectionPlan(ModelClient &client, const ReviewPlan &plan);

/// For a review that sends nothing, and so has no context to fit.
[[nodiscard]] JobPtr<SectionPlan> planAsOneSection(const ReviewPlan &plan);

/// For when the server finds a section too long after all: gives a budget of about half its size, and may
/// make the plan terse. Fails with `cause` if the section is too short for that to help.
[[nodiscard]] Result<qint64> tighten(const ReviewPlan &plan, SectionPlan &sectionPlan, const Section &refused,
                                     const Error &cause);

/// Cuts a stretch of the plan's scope, and gives each section what is stored for it and may be used.
[[nodiscard]] QList<PlannedSection> planSections(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                                 Range stretch, qint64 budget);

[[nodiscard]] Error nothingToReviewError();

} // namespace stet
