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

SendPreview previewOf(const ReviewPlan &plan, const Layout &layout, const ModelChoice &choice)
{
    SendPreview preview = SendPreview::to(choice, layout.model);
    for (const Section &section : layout.sections) {
        const ChatRequest request = SectionRequests(plan, layout, section).review(plan.advisors);
        preview.add(request.prompt, usualTokens(plan, request, layout.model), layout.model);
        preview.words += section.words;
    }
    return preview;
}

class PreviewJob final : public Job<SendPreview> {
public:
    PreviewJob(ModelClient &client, const ReviewPlan &plan) : m_layout(startLayout(client, plan))
    {
        const ModelChoice &choice = client.choice();
        m_layout->onFinished(this, [this, plan, choice](const Result<Layout> &layout) {
            m_writing = std::make_unique<BackgroundJob<SendPreview>>([plan, layout, choice] {
                return layout.map([&](const Layout &made) { return previewOf(plan, made, choice); });
            });
            m_writing->onFinished(this, [this](Result<SendPreview> preview) { finish(std::move(preview)); });
        });
    }

private:
    JobPtr<Layout> m_layout;
    JobPtr<SendPreview> m_writing;
};

} // namespace

JobPtr<SendPreview> previewReview(const std::shared_ptr<ModelClient> &client, const ReviewPlan &plan)
{
    if (client)
        return std::make_unique<PreviewJob>(*client, plan);
    return std::make_unique<BackgroundJob<SendPreview>>([plan] {
        return SendPreview{.words = measureSection(plan.manuscript, plan.scope).words, .cost = 0};
    });
}

} // namespace stet
