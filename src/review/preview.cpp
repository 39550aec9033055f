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

SendPreview previewOf(const ReviewPlan &plan, const SectionPlan &sectionPlan, const ModelChoice &choice)
{
    SendPreview preview = SendPreview::to(choice, sectionPlan.model);
    for (const PlannedSection &section : sectionPlan.sections) {
        if (const Advisors lacking = section.lacking(plan.advisors); !lacking.isEmpty()) {
            const ChatRequest request = SectionRequests(plan, sectionPlan, section).review(lacking);
            preview.add(request.prompt, usualTokens(plan, request, sectionPlan.model), sectionPlan.model);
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
            return SendPreview{.words = measureSection(plan.analysis->manuscript(), plan.scope).words,
                               .cost = 0};
        });
    }
    return chain<SectionPlan, SendPreview>(startSectionPlan(*client, plan),
                                           [plan, choice = client->choice()](const SectionPlan &sectionPlan) {
                                               return std::make_unique<BackgroundJob<SendPreview>>(
                                                   [=] { return previewOf(plan, sectionPlan, choice); });
                                           });
}

} // namespace stet
