#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "review/sources/notesource.h"

namespace stet {
namespace {

SendPreview previewOf(const ReviewPlan &plan, const SectionPlan &sectionPlan, const ModelChoice &choice)
{
    SendPreview preview = SendPreview::to(choice, sectionPlan.model);
    for (const auto &source : makeSources(true)) {
        for (const PlannedSection &section : sectionPlan.sections)
            source->estimate(plan, sectionPlan, section, preview);
    }
    return preview;
}

} // namespace

JobPtr<SendPreview> previewReview(const std::shared_ptr<ModelClient> &client, const ReviewPlan &plan)
{
    if (!client) {
        return inBackground<SendPreview>([plan] {
            return SendPreview{.words = measureSection(plan.analysis->manuscript(), plan.scope).words,
                               .cost = 0};
        });
    }
    return chain<SectionPlan, SendPreview>(
        startSectionPlan(*client, plan), [plan, choice = client->choice()](const SectionPlan &sectionPlan) {
            return inBackground<SendPreview>([=] { return previewOf(plan, sectionPlan, choice); });
        });
}

} // namespace stet
