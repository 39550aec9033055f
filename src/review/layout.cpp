#include "review/layout.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "review/requests.h"

namespace stet {
namespace {

constexpr qint64 smallestBudget = 100;

Result<Layout> layOut(const ReviewPlan &plan, const ModelInfo &model)
{
    Layout layout{.model = model};
    const auto tokensAroundText = [&] {
        return SectionRequests(plan, layout, {}).review(plan.advisors).prompt.estimatedTokens();
    };
    layout.isTerse = tokensAroundText() > model.contextTokens / 3;

    const qint64 reply = std::min({usualReplyTokens(plan), model.outputTokens, model.contextTokens * 3 / 8});
    const qint64 budget = model.contextTokens - tokensAroundText() - reply;
    if (budget < smallestBudget) {
        return fail(
            ErrorCode::TooLong,
            Tr::tr("The model’s context of %1 tokens leaves no room for the text.").arg(model.contextTokens),
            Tr::tr("Choose fewer advisors, or a model with a larger context."));
    }
    layout.sections = cutSections(plan.manuscript, plan.scope, budget);
    if (layout.sections.isEmpty())
        return fail(nothingToReviewError());
    return layout;
}

class LayoutJob final : public Job<Layout> {
public:
    LayoutJob(ModelClient &client, const ReviewPlan &plan) : m_description(client.describe())
    {
        m_description->onFinished(this, [this, plan](const Result<ModelInfo> &model) {
            m_cutting = std::make_unique<BackgroundJob<Layout>>([plan, model] {
                return model.and_then([&](const ModelInfo &info) { return layOut(plan, info); });
            });
            m_cutting->onFinished(this, [this](Result<Layout> layout) { finish(std::move(layout)); });
        });
    }

private:
    JobPtr<ModelInfo> m_description;
    JobPtr<Layout> m_cutting;
};

} // namespace

qint64 usualReplyTokens(const ReviewPlan &plan)
{
    constexpr qint64 fiveNotes = 550;
    return 200 + fiveNotes * plan.advisors.size();
}

JobPtr<Layout> startLayout(ModelClient &client, const ReviewPlan &plan)
{
    return std::make_unique<LayoutJob>(client, plan);
}

JobPtr<Layout> startTighterLayout(const ReviewPlan &plan, Layout layout, qsizetype index, const Error &cause)
{
    const Section refused = layout.sections.at(index);
    const qint64 budget = refused.tokens * 3 / 5; // Over half, so that uneven paragraphs still make two.
    if (budget < smallestBudget && layout.isTerse)
        return std::make_unique<ReadyJob<Layout>>(fail(cause));

    // Once the text is no longer than what surrounds it, shortening the briefs gains as much as cutting.
    const Prompt surroundings = SectionRequests(plan, layout, {}).review(plan.advisors).prompt;
    layout.isTerse = layout.isTerse || budget < surroundings.estimatedTokens();
    const Range rest{refused.range.start, layout.sections.constLast().range.end};
    layout.sections.resize(index);
    return std::make_unique<BackgroundJob<Layout>>(
        [manuscript = plan.manuscript, layout = std::move(layout), rest, budget]() mutable -> Result<Layout> {
            layout.sections += cutSections(manuscript, rest, std::max(budget, smallestBudget));
            return layout;
        });
}

Error nothingToReviewError()
{
    return {.code = ErrorCode::BadInput, .message = Tr::tr("There is no text to review.")};
}

} // namespace stet
