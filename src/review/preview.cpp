#include "base/backgroundjob.h"
#include "review/requests.h"

namespace stet {
namespace {

/// A section's review and, if there may be one, a discussion that reads its text from the cache.
TokenCounts usualTokens(const ReviewPlan &plan, const ChatRequest &review, const ModelInfo &model)
{
    const qint64 prompt = review.prompt.estimatedTokens();
    const qint64 shared = prompt - estimateTokens(review.prompt.taskText());
    const qint64 cached = review.isCached && model.hasCacheMarks ? shared : 0;
    const qint64 notes = usualReplyTokens(plan);
    TokenCounts tokens{.input = prompt, .cacheWrite = cached, .output = notes};
    if (plan.discuss && plan.advisors.size() > 1)
        tokens += {.input = prompt + notes / 3, .cached = cached, .output = notes / 3};
    return tokens;
}

ReviewPreview previewOf(const ReviewPlan &plan, const Layout &layout, bool isLocalAddress)
{
    const std::optional<Price> &price = layout.model.price;
    ReviewPreview preview{.cost = 0, .leavesComputer = !isLocalAddress || layout.model.isForwarded};
    for (const Section &section : layout.sections) {
        const ChatRequest request = SectionRequests(plan, layout, section).review(plan.advisors);
        preview.prompts.append(request.prompt);
        preview.words += section.words;
        preview.inputTokens += request.prompt.estimatedTokens();
        const auto cost = price ? price->of(usualTokens(plan, request, layout.model)) : std::nullopt;
        preview.cost = cost && preview.cost ? std::optional(*preview.cost + *cost) : std::nullopt;
    }
    return preview;
}

class PreviewJob final : public Job<ReviewPreview> {
public:
    PreviewJob(ModelClient &client, const ReviewPlan &plan) : m_layout(startLayout(client, plan))
    {
        const bool isLocal = runsOnThisComputer(client.choice());
        m_layout->onFinished(this, [this, plan, isLocal](const Result<Layout> &layout) {
            m_writing = std::make_unique<BackgroundJob<ReviewPreview>>([plan, layout, isLocal] {
                return layout.map([&](const Layout &made) { return previewOf(plan, made, isLocal); });
            });
            m_writing->onFinished(this,
                                  [this](Result<ReviewPreview> preview) { finish(std::move(preview)); });
        });
    }

private:
    JobPtr<Layout> m_layout;
    JobPtr<ReviewPreview> m_writing;
};

} // namespace

JobPtr<ReviewPreview> previewReview(const std::shared_ptr<ModelClient> &client, const ReviewPlan &plan)
{
    if (client)
        return std::make_unique<PreviewJob>(*client, plan);
    return std::make_unique<BackgroundJob<ReviewPreview>>([plan] {
        return ReviewPreview{.words = measureSection(plan.manuscript, plan.scope).words, .cost = 0};
    });
}

} // namespace stet
