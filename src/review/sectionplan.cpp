#include "review/sectionplan.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"
#include "review/copyedit/copyeditplan.h"
#include "review/requests.h"

namespace stet {
namespace {

constexpr qint64 smallestBudget = 100;

/// For a section's place in the outline and the words that precede it.
constexpr qint64 settingTokens = 130;

Result<SectionPlan> layOut(const ReviewPlan &plan, SectionPlan sectionPlan)
{
    const ModelInfo &model = sectionPlan.model;
    const auto tokensAroundText = [&] {
        return SectionRequests(plan, sectionPlan, {}).review(plan.advisors).prompt.estimatedTokens();
    };
    sectionPlan.isTerse = tokensAroundText() > model.contextTokens / 3;

    // Room for five notes each. A reply that needs more is asked to go on.
    const qint64 reply = std::min(
        {5 * usualNoteTokens * plan.advisors.size(), model.outputTokens, model.contextTokens * 3 / 8});
    const qint64 budget = model.contextTokens - tokensAroundText() - settingTokens - reply;
    if (budget < smallestBudget) {
        return fail(
            ErrorCode::TooLong,
            Tr::tr("The model’s context of %1 tokens leaves no room for the text.").arg(model.contextTokens),
            Tr::tr("Choose fewer advisors, or a model with a larger context."));
    }
    sectionPlan.sections = planSections(plan, sectionPlan, plan.scope, budget);
    if (sectionPlan.sections.isEmpty())
        return fail(nothingToReviewError());
    return sectionPlan;
}

/// A database in trouble costs the saving, and not the review.
JobPtr<ResultCache::Entries> loadStored(const ReviewPlan &plan, const QString &kind)
{
    using Entries = ResultCache::Entries;
    return mapped<Entries, Entries>(plan.cache ? plan.cache->load(kind) : ready<Entries>(),
                                    [](const Result<Entries> &stored) { return stored.value_or(Entries()); });
}

JobPtr<SectionPlan> startCutting(const ReviewPlan &plan, const SectionPlan &bare)
{
    return chain<ResultCache::Entries, SectionPlan>(
        loadStored(plan, bare.cacheKind), [=](const ResultCache::Entries &entries) {
            return inBackground<SectionPlan>([=] {
                return layOut(
                    plan,
                    {.model = bare.model, .cacheKind = bare.cacheKind, .planner = SectionPlanner(entries)});
            });
        });
}

JobPtr<SectionPlan> addCopyEdit(const ReviewPlan &plan, const SectionPlan &sections, const QString &kind)
{
    return chain<ResultCache::Entries, SectionPlan>(
        loadStored(plan, kind), [=](const ResultCache::Entries &entries) {
            return inBackground<SectionPlan>([=] {
                SectionPlan whole = sections;
                if (const auto copyEdit = std::make_shared<CopyEditPlan>(plan, kind, entries);
                    copyEdit->suitsLanguage())
                    whole.copyEdit = copyEdit;
                return whole;
            });
        });
}

} // namespace

Advisors SectionPlan::panelOf(const ReviewPlan &plan) const
{
    Advisors panel = plan.advisors;
    panel.removeIf([this](const Advisor &advisor) { return copyEdit && advisor.id == theProofreader; });
    return panel;
}

JobPtr<SectionPlan> startSectionPlan(ModelClient &client, const ReviewPlan &plan)
{
    JobPtr<SectionPlan> cutting = chain<ModelInfo, SectionPlan>(
        client.describe(), [plan, choice = client.choice()](const ModelInfo &model) {
            return startCutting(plan, {.model = model, .cacheKind = reviewCacheKind(choice, plan.brief)});
        });
    if (!plan.copyEdits || !findAdvisor(plan.advisors, QString(theProofreader)))
        return cutting;
    return chain<SectionPlan, SectionPlan>(
        std::move(cutting), [plan, kind = CopyEditPlan::cacheKindFor(client.choice())](
                                const SectionPlan &sections) { return addCopyEdit(plan, sections, kind); });
}

JobPtr<SectionPlan> planAsOneSection(const ReviewPlan &plan)
{
    return inBackground<SectionPlan>([analysis = plan.analysis, scope = plan.scope] {
        return SectionPlan{.sections = {{measureSection(analysis->manuscript(), scope)}}};
    });
}

Result<qint64> tighten(const ReviewPlan &plan, SectionPlan &sectionPlan, const Section &refused,
                       const Error &cause)
{
    const qint64 budget = refused.tokens * 3 / 5; // Over half, so that uneven paragraphs still make two.
    if (budget < smallestBudget && sectionPlan.isTerse)
        return fail(cause);

    // Once the text is no longer than what surrounds it, shortening the briefs gains as much as cutting.
    const Prompt surroundings = SectionRequests(plan, sectionPlan, {}).review(plan.advisors).prompt;
    sectionPlan.isTerse = sectionPlan.isTerse || budget < surroundings.estimatedTokens();
    return std::max(budget, smallestBudget);
}

QList<PlannedSection> planSections(const ReviewPlan &plan, const SectionPlan &sectionPlan, Range stretch,
                                   qint64 budget)
{
    QList<PlannedSection> sections = sectionPlan.planner.plan(plan.analysis->manuscript(), stretch, budget);
    for (PlannedSection &section : sections) {
        for (const Advisor &advisor : plan.isFresh ? plan.advisors : Advisors()) {
            section.stored.allowanceUsed.remove(advisorKey(advisor));
            for (const Note &note : section.stored.notes.take(advisorKey(advisor)))
                section.stored.threads.removeIf(
                    [&](const Thread &thread) { return thread.noteIds.contains(note.id); });
        }
    }
    return sections;
}

Error nothingToReviewError()
{
    return {.code = ErrorCode::BadInput, .message = Tr::tr("There is no text to review.")};
}

} // namespace stet
