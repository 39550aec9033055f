#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "review/letterjob.h"
#include "review/sources/notesource.h"

namespace stet {
namespace {

SendPreview previewOf(const ReviewPlan &plan, const SectionPlan &sectionPlan, const ModelChoice &choice)
{
    SendPreview preview = SendPreview::to(choice, sectionPlan.model);
    sectionPlan.storyTaskFor(plan).estimate(preview);
    const qsizetype storyWords = std::exchange(preview.words, 0);
    for (const PlannedSection &section : sectionPlan.sections) {
        const qsizetype before = preview.words;
        for (const auto &source : makeModelSources())
            source->estimate(plan, sectionPlan, section, preview);
        preview.words = std::min(preview.words, before + section.words); // However many sources read them.
    }
    preview.words = std::max(preview.words, storyWords);
    if (isLetterDue(plan, sectionPlan))
        estimateLetter(plan, sectionPlan, preview);
    return preview;
}

} // namespace

JobPtr<SendPreview> previewReview(const std::shared_ptr<ModelClient> &client, const ReviewPlan &wanted)
{
    ReviewPlan plan = wanted;
    if (const std::optional<Error> excuse = client ? excuseUnfitAdvisor(plan) : std::nullopt;
        excuse && plan.advisors.isEmpty())
        return ready<SendPreview>(fail(*excuse));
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
