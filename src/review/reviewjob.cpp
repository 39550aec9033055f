#include "review/reviewjob.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "review/continuity/continuityplan.h"
#include "review/continuity/screeningjob.h"
#include "review/letterjob.h"
#include "review/sources/checkssource.h"

namespace stet {

ReviewJob::ReviewJob(const std::shared_ptr<ModelClient> &client, ReviewPlan plan, ReviewObserver &observer)
    : m_plan(std::move(plan)),
      m_sources(client ? makeModelSources() : NoteSources()),
      m_notes(m_plan, observer),
      m_review{m_plan,
               m_sectionPlan,
               observer,
               m_notes,
               std::bind_front(&ReviewJob::report, this),
               std::bind_front(&ReviewJob::advance, this),
               client},
      m_totals(m_plan, client != nullptr)
{
    if (m_plan.scope.of(m_plan.analysis->text()).trimmed().isEmpty()) {
        finish(fail(nothingToReviewError()));
        return;
    }
    m_excuse = client ? excuseUnfitAdvisor(m_plan) : std::nullopt;
    if (m_excuse && m_plan.advisors.isEmpty()) {
        finish(fail(*m_excuse));
        return;
    }
    if (client) {
        connect(client.get(), &ModelClient::callRecorded, this, &ReviewJob::countCall);
        m_atOnce = callsAtOnce(client->choice());
    }
    m_checking = startChecks(m_review);
    m_checking->onFinished(this, [this](const Result<QStringList> &warnings) {
        m_checkWarnings = *warnings;
        findSections();
    });
}

void ReviewJob::findSections()
{
    m_planning = m_review.client ? startSectionPlan(*m_review.client, m_plan) : planAsOneSection(m_plan);
    m_planning->onFinished(this, [this](Result<SectionPlan> sectionPlan) {
        if (!sectionPlan) {
            finish(fail(sectionPlan.error()));
            return;
        }
        m_sectionPlan = std::move(*sectionPlan);
        readStory();
    });
}

void ReviewJob::readStory()
{
    const StoryTask task = m_sectionPlan.storyTaskFor(m_plan);
    if (task.sections.isEmpty()) {
        screenFacts();
        return;
    }
    m_reading = m_review.readStory(task);
    m_reading->onFinished(this, [this](const Result<StoryOutcome> &outcome) { takeStory(*outcome); });
}

void ReviewJob::takeStory(const StoryOutcome &outcome)
{
    if (outcome.isStopped) {
        finish(fail(*outcome.trouble));
        return;
    }
    m_storyCaveat = outcome.caveat();
    m_sectionPlan.story = outcome.story;
    if (m_sectionPlan.continuity)
        pairFacts({}, &ReviewJob::screenFacts);
    else
        begin();
}

void ReviewJob::screenFacts()
{
    if (!m_sectionPlan.continuity || m_sectionPlan.continuity->sheets().isEmpty()) {
        begin();
        return;
    }
    m_screening = startScreening(m_review);
    m_screening->onFinished(this, [this](const Result<ScreeningOutcome> &outcome) {
        if (outcome->trouble && m_storyCaveat.isEmpty())
            m_storyCaveat = Tr::tr("Not all of the story’s facts could be compared. %1")
                                .arg(outcome->trouble->fullText());
        pairFacts(outcome->entries, &ReviewJob::begin);
    });
}

void ReviewJob::pairFacts(const ResultCache::Entries &screened, void (ReviewJob::*next)())
{
    using PlanPtr = std::shared_ptr<const ContinuityPlan>;
    m_pairing = inBackground<PlanPtr>([plan = m_plan, sectionPlan = m_sectionPlan, screened] {
        return sectionPlan.continuity->pairedAgain(plan, sectionPlan, screened);
    });
    m_pairing->onFinished(this, [this, next](const Result<PlanPtr> &continuity) {
        m_sectionPlan.continuity = *continuity;
        std::invoke(next, this);
    });
}

void ReviewJob::countCall(const CallRecord &record)
{
    if (record.runId != m_plan.runId)
        return;
    ++m_usage.calls;
    m_usage.tokens += record.tokens.value_or(TokenCounts());
    if (record.attempt > 1) // The provider is busy, or has asked for a slower pace.
        m_atOnce = 1;
}

bool ReviewJob::isStored(const PlannedSection &section) const
{
    return std::ranges::all_of(
        m_sources, [&](const auto &source) { return source->isStored(m_plan, m_sectionPlan, section); });
}

void ReviewJob::begin()
{
    m_waiting = m_sectionPlan.sections;
    const auto atCaret = std::ranges::find_if(
        m_waiting, [this](const Section &section) { return section.range.end >= m_plan.caret; });
    std::ranges::rotate(m_waiting, atCaret == m_waiting.end() ? atCaret - 1 : atCaret);
    for (const Section &section : std::ranges::stable_partition(
             m_waiting, [this](const PlannedSection &each) { return isStored(each); }))
        m_progress.wordsLeft += section.words;
    proceed();
}

void ReviewJob::proceed()
{
    while (!m_stoppedBy && !m_waiting.isEmpty() && std::ssize(m_running) < m_atOnce) {
        const PlannedSection section = m_waiting.takeFirst();
        if (!m_budget || section.tokens <= *m_budget || isStored(section) || !cutSmaller(section))
            review(section);
    }
    if (m_running.empty())
        conclude();
}

bool ReviewJob::cutSmaller(const PlannedSection &section)
{
    QList<PlannedSection> parts;
    for (const Section &part : cutSections(m_plan.analysis->manuscript(), section.range, *m_budget))
        parts += planSections(m_plan, m_sectionPlan, part.range, *m_budget);
    if (parts.size() < 2)
        return false;
    for (PlannedSection &part : parts)
        part.stored.wasCut = true;
    const qsizetype index =
        std::ranges::find(std::as_const(m_sectionPlan.sections), section.range, &Section::range)
        - m_sectionPlan.sections.cbegin();
    m_sectionPlan.sections =
        m_sectionPlan.sections.first(index) + parts + m_sectionPlan.sections.sliced(index + 1);
    m_waiting = parts + m_waiting;
    return true;
}

void ReviewJob::review(const PlannedSection &section)
{
    m_review.hasGivenUp = m_review.hasGivenUp || m_failuresInARow >= mostFailuresInARow;
    const auto job = m_running.emplace(m_running.end(), m_review, m_sources, section);
    job->onFinished(this, [this, job, section](const Result<SectionResult> &result) {
        m_running.erase(job);
        if (result)
            add(section, *result);
        else
            tryAgainSmaller(section, result.error());
        proceed();
    });
}

void ReviewJob::report(ReviewProgress::Stage stage)
{
    m_progress.stage = stage;
    m_progress.sections = int(m_sectionPlan.sections.size());
    m_progress.section = std::min(m_finished + 1, m_progress.sections);
    m_review.observer.progressed(m_progress);
}

void ReviewJob::add(const Section &section, const SectionResult &result)
{
    m_totals.add(section, result);
    ++m_finished;
    m_failuresInARow = result.modelGaveUp ? m_failuresInARow + 1 : 0;
    m_stoppedBy = m_stoppedBy ? m_stoppedBy : result.stoppedBy;
    if (!result.isReused) {
        m_wordsInFinished += section.words;
        const qsizetype uncounted =
            m_wordsInFinished - std::exchange(m_progress.wordsDone, m_wordsInFinished);
        m_progress.wordsLeft -= uncounted;
    }
}

void ReviewJob::advance(qsizetype words)
{
    m_progress.wordsDone += words;
    m_progress.wordsLeft -= words;
    report(m_progress.stage);
}

void ReviewJob::tryAgainSmaller(const PlannedSection &section, const Error &cause)
{
    const Result<qint64> budget = tighten(m_plan, m_sectionPlan, section, cause);
    if (!budget) {
        m_stoppedBy = budget.error();
        return;
    }
    m_budget = std::min(*budget, m_budget.value_or(*budget));
    m_waiting.prepend(section);
}

void ReviewJob::conclude()
{
    if (m_stoppedBy && !m_totals.hasResult()
        && std::ranges::count(m_notes.notes(), Source::Model, &Note::source) == 0) {
        finish(fail(*m_stoppedBy));
        return;
    }
    ReviewResult result = m_totals.total(m_sectionPlan.sections, m_notes.notes());
    result.ruledOut = m_notes.ruledOut();
    result.stoppedBy = m_stoppedBy;
    if (m_review.hasGivenUp)
        result.warnings.append(Tr::tr(
            "The model failed twice in a row, so Stet fell back to the built-in checks for the rest."));

    result.warnings += m_checkWarnings;
    if (m_excuse) {
        result.warnings.append(m_excuse->fullText());
        result.statuses.insert(theContinuityEditor, AdvisorStatus::Unfinished);
    }
    if (!m_storyCaveat.isEmpty())
        result.warnings.append(m_storyCaveat);
    result.isComplete = result.isComplete && !m_excuse && m_storyCaveat.isEmpty();
    if (m_plan.continuityTrust == ContinuityTrust::Untried
        && std::ranges::count(result.notes, theContinuityEditor, &Note::author) > 0)
        result.warnings.append(
            Tr::tr("Small models are often wrong about contradictions, and this one has not had its trial."));
    if (m_plan.wantsLetter && !m_review.client)
        result.warnings.append(Tr::tr("An editorial letter needs a model."));
    result.warnings.removeDuplicates();

    if (m_review.client && isLetterDue(m_plan, m_sectionPlan) && result.coverage.failed == 0)
        writeLetter(std::move(result));
    else
        deliver(std::move(result));
}

void ReviewJob::writeLetter(ReviewResult result)
{
    // Slips are no matter for a letter, and would crowd out the advice.
    ReviewResult advice = result;
    advice.notes.removeIf([this](const Note &note) {
        return note.source != Source::Model || !findAdvisor(m_sectionPlan.speakersOf(m_plan), note.author);
    });
    advice.threads.removeIf([](const Thread &thread) {
        return std::ranges::count(thread.replies, Source::Model, &Reply::source) == 0;
    });
    m_letter = startLetter(m_review, advice);
    m_letter->onFinished(this, [this, result = std::move(result)](const Result<Letter> &letter) mutable {
        if (letter)
            result.letter = *letter;
        else
            result.warnings.append(Tr::tr("The notes stand, but there is no editorial letter. %1")
                                       .arg(letter.error().fullText()));
        deliver(std::move(result));
    });
}

void ReviewJob::deliver(ReviewResult result)
{
    result.usage = m_usage;
    finish(std::move(result));
}

} // namespace stet
