#include "base/backgroundjob.h"
#include "base/chainedjob.h"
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
    for (const PlannedSection &section : layout.sections) {
        if (const Advisors lacking = section.lacking(plan.advisors); !lacking.isEmpty()) {
            const ChatRequest request = SectionRequests(plan, layout, section).review(lacking);
            preview.add(request.prompt, usualTokens(plan, request, layout.model), layout.model);
            preview.words += section.words;
        }
    }
    return preview;
}

} // namespace

JobPtr<SendPreview> previewReview(const std::shared_ptr<ModelClient> &client, const ReviewPlan &plan)
{
    if (!client) {
        return std::make_unique<BackgroundJob<SendPreview>>([plan] {
            return SendPreview{.words = measureSection(plan.manuscript, plan.scope).words, .cost = 0};
        });
    }
    return chain<Layout, SendPreview>(startLayout(*client, plan), [plan, choice = client->choice()](
                                                                      const Layout &layout) {
        return std::make_unique<BackgroundJob<SendPreview>>([=] { return previewOf(plan, layout, choice); });
    });
}

} // namespace stet
