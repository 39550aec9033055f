#include "review/sectionplan.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"
#include "review/continuity/continuityplan.h"
#include "review/copyedit/copyeditplan.h"
#include "review/letterjob.h"
#include "review/requests.h"

namespace stet {
namespace {

constexpr qint64 smallestBudget = 100;

/// For a section's place in the outline and the words that precede it.
constexpr qint64 settingTokens = 130;

using StoredKinds = QHash<QString, ResultCache::Entries>;

JobPtr<StoredKinds> loadKinds(ResultCache *cache, const QStringList &kinds, const StoredKinds &loaded = {})
{
    if (kinds.isEmpty())
        return ready<StoredKinds>(loaded);
    return chain<ResultCache::Entries, StoredKinds>(loadOrNothing(cache, kinds.first()),
                                                    [=](const ResultCache::Entries &entries) {
                                                        StoredKinds more = loaded;
                                                        more.insert(kinds.first(), entries);
                                                        return loadKinds(cache, kinds.sliced(1), more);
                                                    });
}

Result<void> layOut(const ReviewPlan &plan, SectionPlan &sectionPlan)
{
    constexpr qint64 longestStory = 6000; // As long as a chapter. Every request pays for it again.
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
    sectionPlan.storyTokens =
        sectionPlan.story ? std::min({longestStory, model.contextTokens / 8, budget / 3}) : 0;
    sectionPlan.textTokens = budget - sectionPlan.storyTokens;
    sectionPlan.sections = planSections(plan, sectionPlan, plan.scope, sectionPlan.textTokens);
    if (sectionPlan.sections.isEmpty())
        return fail(nothingToReviewError());
    return {};
}

/// The kinds of stored result that a review may draw on.
struct CacheKinds {
    CacheKinds(const ReviewPlan &plan, const ModelChoice &choice)
        : notes(reviewCacheKind(choice, plan.analysis->comments())),
          story(storyCacheKind(plan.analysis->comments())),
          letters(plan.writesLetter || plan.wantsLetter ? letterCacheKind(notes) : QString()),
          copyEdit(plan.copyEdits && plan.has(theProofreader) ? CopyEditPlan::cacheKindFor(choice)
                                                              : QString()),
          continuity(plan.has(theContinuityEditor) ? ContinuityPlan::cacheKindFor(plan, choice) : QString())
    {
    }

    [[nodiscard]] QStringList all() const
    {
        QStringList kinds{notes, story, letters, copyEdit, continuity};
        kinds.removeAll(QString());
        return kinds;
    }

    QString notes;
    QString story;
    QString letters; ///< Empty, like the next two, if it is not wanted.
    QString copyEdit;
    QString continuity;
};

Result<SectionPlan> makeSectionPlan(const ReviewPlan &plan, const ModelInfo &model, const CacheKinds &kinds,
                                    const StoredKinds &stored)
{
    SectionPlan sectionPlan{.model = model,
                            .cacheKind = kinds.notes,
                            .planner = SectionPlanner(stored[kinds.notes]),
                            .letters = stored[kinds.letters]};
    if (!kinds.copyEdit.isEmpty()) {
        if (const auto copyEdit =
                std::make_shared<CopyEditPlan>(plan, kinds.copyEdit, stored[kinds.copyEdit]);
            copyEdit->suitsLanguage())
            sectionPlan.copyEdit = copyEdit;
    }

    const auto storedStory = [&] {
        StorySections sections = findStorySections(*plan.analysis, stored[kinds.story]);
        for (StorySection &section : sections)
            section.isRead = section.isRead && !(plan.isFresh && plan.scope.contains(section.range));
        return makeStory(plan.analysis, sections, plan.storyEdits);
    };
    if (plan.has(theContinuityEditor) || plan.has(theDevelopmentalEditor) || !plan.storyEdits.isEmpty()
        || !stored[kinds.story].isEmpty())
        sectionPlan.story = storedStory();
    if (const Result<void> laidOut = layOut(plan, sectionPlan); !laidOut)
        return fail(laidOut.error());

    if (!sectionPlan.story && isLetterDue(plan, sectionPlan) && !letterReadsWhole(plan, sectionPlan))
        sectionPlan.story = storedStory();
    if (!kinds.continuity.isEmpty())
        sectionPlan.continuity =
            std::make_shared<ContinuityPlan>(plan, sectionPlan, kinds.continuity, stored[kinds.continuity]);
    return sectionPlan;
}

} // namespace

Advisors SectionPlan::panelOf(const ReviewPlan &plan) const
{
    Advisors panel = speakersOf(plan);
    panel.removeIf([](const Advisor &advisor) { return advisor.id == theContinuityEditor; });
    return panel;
}

Advisors SectionPlan::speakersOf(const ReviewPlan &plan) const
{
    Advisors speakers = plan.advisors;
    speakers.removeIf([this](const Advisor &advisor) { return copyEdit && advisor.id == theProofreader; });
    return speakers;
}

StoryTask SectionPlan::storyTaskFor(const ReviewPlan &plan) const
{
    const Range whole = wholeOf(plan.analysis->text());
    const bool seesAll =
        story && sections.size() == 1 && std::ranges::all_of(story->sections, [&](const Section &each) {
            return plan.scope.contains(each.range);
        });
    const bool isNeeded =
        story && (plan.has(theContinuityEditor) || (plan.has(theDevelopmentalEditor) && !seesAll));
    return {story, isNeeded ? story->unreadIn(whole) : QList<qsizetype>(), model};
}

std::optional<Error> excuseUnfitAdvisor(ReviewPlan &plan)
{
    const auto isUnfit = [&](const Advisor &advisor) {
        return advisor.id == theContinuityEditor && plan.continuityTrust == ContinuityTrust::Failed;
    };
    if (plan.advisors.removeIf(isUnfit) == 0)
        return {};
    return Error{ErrorCode::Rejected,
                 Tr::tr("In its trial this model could not tell a contradiction from a change, so the "
                        "Continuity Editor did not read."),
                 Tr::tr("Choose a larger model, or compare the facts yourself on the Story page.")};
}

JobPtr<SectionPlan> startSectionPlan(ModelClient &client, const ReviewPlan &plan)
{
    return chain<ModelInfo, SectionPlan>(client.describe(), [plan, kinds = CacheKinds(plan, client.choice())](
                                                                const ModelInfo &model) {
        return chain<StoredKinds, SectionPlan>(
            loadKinds(plan.cache, kinds.all()), [=](const StoredKinds &stored) {
                return inBackground<SectionPlan>([=] { return makeSectionPlan(plan, model, kinds, stored); });
            });
    });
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
    sectionPlan.storyTokens = std::min(sectionPlan.storyTokens, budget / 4);
    return std::max(budget, smallestBudget);
}

QList<PlannedSection> planSections(const ReviewPlan &plan, const SectionPlan &sectionPlan, Range stretch,
                                   qint64 budget)
{
    QList<PlannedSection> sections = sectionPlan.planner.plan(plan.analysis->manuscript(), stretch, budget);
    const QString briefKey = plan.brief.key();
    for (PlannedSection &section : sections) {
        for (const Advisor &advisor : plan.advisors) {
            if (!plan.isFresh && !(plan.rereadsUnderBrief && section.stored.predates(briefKey, advisor)))
                continue;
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
