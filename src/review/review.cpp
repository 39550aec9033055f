#include "review/review.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "review/letterjob.h"
#include "review/reviewtotals.h"

namespace stet {

namespace {

/// Reads the sections, the stored ones and the one at the caret first, and then has the letter written.
class ReviewJob final : public Job<ReviewResult> {
public:
    ReviewJob(std::shared_ptr<ModelClient> client, ReviewPlan plan, ReviewObserver &observer)
        : m_client(std::move(client)),
          m_plan(std::move(plan)),
          m_observer(observer),
          m_totals(m_plan, m_client != nullptr)
    {
        if (m_client) {
            connect(m_client.get(), &ModelClient::callRecorded, this, &ReviewJob::countCall);
            m_atOnce = mayRunOnCpu(m_client->choice()) ? 1 : 3;
            m_planning = startSectionPlan(*m_client, m_plan);
        } else {
            m_planning = std::make_unique<BackgroundJob<SectionPlan>>(
                [analysis = m_plan.analysis, scope = m_plan.scope] {
                    return SectionPlan{.sections = {{measureSection(analysis->manuscript(), scope)}}};
                });
        }
        m_planning->onFinished(this, [this](Result<SectionPlan> sectionPlan) {
            if (sectionPlan)
                begin(std::move(*sectionPlan));
            else
                finish(fail(sectionPlan.error()));
        });
    }

private:
    /// Each costs a full round of retries, or a paid refusal, so a long book is not tried to its end.
    static constexpr int mostFailuresInARow = 2;

    void countCall(const CallRecord &record)
    {
        if (record.runId != m_plan.runId)
            return;
        ++m_usage.calls;
        m_usage.tokens += record.tokens.value_or(TokenCounts());
        if (record.attempt > 1) // The provider is busy, or has asked for a slower pace.
            m_atOnce = 1;
    }

    [[nodiscard]] bool isStored(const PlannedSection &section) const
    {
        return section.lacking(m_plan.advisors).isEmpty();
    }

    void begin(SectionPlan sectionPlan)
    {
        m_sectionPlan = std::move(sectionPlan);
        m_waiting = m_sectionPlan.sections;
        const auto atCaret = std::ranges::find_if(
            m_waiting, [this](const Section &section) { return section.range.end >= m_plan.caret; });
        std::ranges::rotate(m_waiting, atCaret == m_waiting.end() ? atCaret - 1 : atCaret);
        for (const Section &section : std::ranges::stable_partition(
                 m_waiting, [this](const PlannedSection &each) { return isStored(each); }))
            m_progress.wordsLeft += section.words;
        proceed();
    }

    void proceed()
    {
        while (!m_stoppedBy && !m_waiting.isEmpty() && std::ssize(m_running) < m_atOnce) {
            const PlannedSection section = m_waiting.takeFirst();
            if (!m_budget || section.tokens <= *m_budget || isStored(section) || !cutSmaller(section))
                review(section);
        }
        if (m_running.empty())
            conclude();
    }

    bool cutSmaller(const PlannedSection &section)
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

    void review(const PlannedSection &section)
    {
        m_hasGivenUp = m_hasGivenUp || m_failuresInARow >= mostFailuresInARow;
        const auto job = m_running.emplace(
            m_running.end(),
            ReviewContext{m_plan, m_sectionPlan, m_observer,
                          [this](ReviewProgress::Stage stage) { report(stage); }, m_checked},
            section, m_hasGivenUp ? nullptr : m_client.get());
        job->onFinished(this, [this, job, section](const Result<SectionResult> &result) {
            m_running.erase(job);
            if (result)
                add(section, *result);
            else
                tryAgainSmaller(section, result.error());
            proceed();
        });
    }

    void report(ReviewProgress::Stage stage)
    {
        m_progress.stage = stage;
        m_progress.sections = int(m_sectionPlan.sections.size());
        m_progress.section = std::min(m_finished + 1, m_progress.sections);
        m_observer.progressed(m_progress);
    }

    void add(const Section &section, const SectionResult &result)
    {
        m_totals.add(section, result);
        ++m_finished;
        m_failuresInARow = result.modelGaveUp ? m_failuresInARow + 1 : 0;
        m_stoppedBy = m_stoppedBy ? m_stoppedBy : result.stoppedBy;
        if (!result.isReused) {
            m_progress.wordsDone += section.words;
            m_progress.wordsLeft -= section.words;
        }
    }

    void tryAgainSmaller(const PlannedSection &section, const Error &cause)
    {
        const Result<qint64> budget = tighten(m_plan, m_sectionPlan, section, cause);
        if (!budget) {
            m_stoppedBy = budget.error();
            return;
        }
        m_budget = std::min(*budget, m_budget.value_or(*budget));
        m_waiting.prepend(section);
    }

    void conclude()
    {
        if (m_stoppedBy && !m_totals.hasResult()) {
            finish(fail(*m_stoppedBy));
            return;
        }
        ReviewResult result = m_totals.total(m_sectionPlan.sections);
        result.stoppedBy = m_stoppedBy;
        if (m_hasGivenUp)
            result.warnings.append(Tr::tr(
                "The model failed twice in a row, so Stet fell back to the built-in checks for the rest."));
        for (const CheckReport &checks : std::as_const(m_checked))
            result.warnings += checks.warnings;
        result.warnings.removeDuplicates();

        if (!m_plan.writesLetter || !m_client || result.coverage.sections == 1
            || result.coverage.failed > 0) {
            deliver(std::move(result));
            return;
        }
        report(ReviewProgress::Stage::Summing);
        m_letter = startLetter(*m_client, m_plan, m_sectionPlan, result);
        m_letter->onFinished(this, [this, result](const Result<Letter> &letter) mutable {
            if (letter)
                result.letter = *letter;
            else
                result.warnings.append(Tr::tr("The notes stand, but there is no editorial letter. %1")
                                           .arg(letter.error().fullText()));
            deliver(std::move(result));
        });
    }

    void deliver(ReviewResult result)
    {
        result.usage = m_usage;
        finish(std::move(result));
    }

    std::shared_ptr<ModelClient> m_client;
    ReviewPlan m_plan;
    ReviewObserver &m_observer;
    SectionPlan m_sectionPlan;
    QList<PlannedSection> m_waiting;
    std::optional<qint64> m_budget; ///< Set once the server has refused a section as too long.
    qsizetype m_atOnce = 1;
    ReviewTotals m_totals;
    Usage m_usage;
    ReviewProgress m_progress;
    int m_finished = 0;
    int m_failuresInARow = 0;
    bool m_hasGivenUp = false;
    std::optional<Error> m_stoppedBy;
    QHash<QStringList, CheckReport> m_checked;

    // Last, since cancelling their calls still counts them.
    JobPtr<SectionPlan> m_planning;
    std::list<SectionJob> m_running;
    JobPtr<Letter> m_letter;
};

} // namespace

JobPtr<ReviewResult> startReview(std::shared_ptr<ModelClient> client, ReviewPlan plan,
                                 ReviewObserver &observer)
{
    if (plan.scope.of(plan.analysis->text()).trimmed().isEmpty())
        return std::make_unique<ReadyJob<ReviewResult>>(fail(nothingToReviewError()));
    return std::make_unique<ReviewJob>(std::move(client), std::move(plan), observer);
}

} // namespace stet
