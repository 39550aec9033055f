#include "review/review.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "review/sectionjob.h"

namespace stet {
namespace {

/// An advisor's status over two stretches of the text.
AdvisorStatus combined(AdvisorStatus a, AdvisorStatus b)
{
    if (a == b)
        return a;
    const auto isCovered = [](AdvisorStatus status) {
        return status == AdvisorStatus::Done || status == AdvisorStatus::Fallback;
    };
    return isCovered(a) && isCovered(b) ? AdvisorStatus::Fallback : AdvisorStatus::Unfinished;
}

void putInTextOrder(ReviewResult &result)
{
    std::ranges::stable_sort(result.notes, {}, [](const Note &note) {
        return note.isPlaced() ? note.mark().start : std::numeric_limits<qsizetype>::max();
    });
    QHash<QString, qsizetype> places;
    for (const Note &note : std::as_const(result.notes))
        places.insert(note.id, places.size());
    std::ranges::stable_sort(result.threads, {},
                             [&](const Thread &thread) { return places.value(thread.noteIds.first()); });
}

/// Takes the sections in turn, and adds up their results.
class ReviewJob final : public Job<ReviewResult> {
public:
    ReviewJob(std::shared_ptr<ModelClient> client, ReviewPlan plan, ReviewObserver &observer)
        : m_client(std::move(client)), m_plan(std::move(plan)), m_observer(observer)
    {
        if (m_client) {
            connect(m_client.get(), &ModelClient::callRecorded, this, &ReviewJob::countCall);
            follow(startLayout(*m_client, m_plan));
            return;
        }
        follow(std::make_unique<BackgroundJob<Layout>>([text = m_plan.manuscript, scope = m_plan.scope] {
            return Layout{.sections = {measureSection(text, scope)}};
        }));
    }

private:
    /// Each costs a full round of retries, or a paid refusal, so a long book is not tried to its end.
    static constexpr int mostFailuresInARow = 2;

    void countCall(const CallRecord &record)
    {
        if (record.runId != m_plan.runId)
            return;
        ++m_result.usage.calls;
        m_result.usage.tokens += record.tokens.value_or(TokenCounts());
    }

    void follow(JobPtr<Layout> layout)
    {
        m_layoutJob = std::move(layout);
        m_layoutJob->onFinished(this, [this](Result<Layout> made) {
            if (made)
                m_layout = std::move(*made);
            else
                m_result.stoppedBy = made.error();
            proceed();
        });
    }

    void proceed()
    {
        const QList<Section> &sections = m_layout.sections;
        if (m_result.stoppedBy || m_next == sections.size()) {
            conclude();
        } else if (m_failuresInARow < mostFailuresInARow) {
            review(sections[m_next], 1, m_client.get());
        } else {
            m_result.warnings.append(
                Tr::tr("The model failed twice in a row, so Stet fell back to the built-in "
                       "checks from section %1 on.")
                    .arg(m_next + 1));
            review({.range = sections[m_next].range.united(sections.last().range)}, sections.size() - m_next,
                   nullptr);
        }
    }

    /// `section` stands for the next `count` of the layout.
    void review(const Section &section, qsizetype count, ModelClient *client)
    {
        const auto enterStage = [this](ReviewProgress::Stage stage) {
            m_observer.progressed({stage, int(m_next + 1), int(m_layout.sections.size())});
        };
        m_sectionJob = std::make_unique<SectionJob>(
            ReviewContext{m_plan, m_layout, m_observer, enterStage, m_checked}, section, client);
        m_sectionJob->onFinished(this, [this, count](Result<SectionResult> result) {
            m_sectionJob.reset();
            if (!result) {
                follow(startTighterLayout(m_plan, m_layout, m_next, result.error()));
                return;
            }
            add(std::move(*result));
            m_next += count;
            proceed();
        });
    }

    void add(SectionResult section)
    {
        m_result.notes += section.notes;
        m_result.threads += section.threads;
        m_result.stoppedBy = section.stoppedBy;
        m_result.isComplete = m_result.isComplete && section.isComplete;
        m_hasResult = m_hasResult || !section.notes.isEmpty() || !section.statuses.isEmpty();
        m_failuresInARow = section.modelGaveUp ? m_failuresInARow + 1 : 0;
        section.warnings.removeDuplicates();
        for (const QString &warning : std::as_const(section.warnings)) {
            m_result.warnings.append(
                m_layout.sections.size() == 1
                    ? warning
                    : Tr::tr("Section %1: %2").arg(QString::number(m_next + 1), warning));
        }

        bool isRead = true;
        for (const Advisor &advisor : std::as_const(m_plan.advisors)) {
            AdvisorStatus status = section.statuses.value(advisor.id, AdvisorStatus::Unfinished);
            if (!m_client && status == AdvisorStatus::Fallback)
                status = AdvisorStatus::Done; // The checks are what was asked for.
            isRead = isRead && (status == AdvisorStatus::Done || !m_client);
            record(advisor, status);
        }
        if (isRead) {
            ++m_result.coverage.reviewed;
            m_result.coverage.wordsRead += m_layout.sections.at(m_next).words;
        }
    }

    void record(const Advisor &advisor, AdvisorStatus status)
    {
        m_result.statuses[advisor.id] = combined(m_result.statuses.value(advisor.id, status), status);
        m_result.isComplete = m_result.isComplete && status == AdvisorStatus::Done;
    }

    void conclude()
    {
        if (m_result.stoppedBy && !m_hasResult) {
            finish(fail(*m_result.stoppedBy));
            return;
        }
        for (const Advisor &advisor : std::as_const(m_plan.advisors)) {
            if (m_next < m_layout.sections.size())
                record(advisor, AdvisorStatus::Unfinished);
            if (m_result.statuses.value(advisor.id) == AdvisorStatus::NeedsModel)
                m_result.warnings.append(
                    Tr::tr("%1 has no built-in checks, and needs a model.").arg(advisor.name));
        }
        for (const CheckReport &report : std::as_const(m_checked))
            m_result.warnings += report.warnings;
        m_result.warnings.removeDuplicates();
        Coverage &coverage = m_result.coverage;
        coverage.sections = int(m_layout.sections.size());
        coverage.failed = coverage.sections - coverage.reviewed;
        for (const Section &section : std::as_const(m_layout.sections))
            coverage.words += section.words;
        putInTextOrder(m_result);
        finish(std::move(m_result));
    }

    std::shared_ptr<ModelClient> m_client;
    ReviewPlan m_plan;
    ReviewObserver &m_observer;
    ReviewResult m_result;
    bool m_hasResult = false;
    Layout m_layout;
    QHash<QStringList, CheckReport> m_checked;
    qsizetype m_next = 0;
    int m_failuresInARow = 0;
    JobPtr<Layout> m_layoutJob;
    JobPtr<SectionResult> m_sectionJob; ///< Last, since cancelling its calls still counts them.
};

} // namespace

JobPtr<ReviewResult> startReview(std::shared_ptr<ModelClient> client, ReviewPlan plan,
                                 ReviewObserver &observer)
{
    if (plan.scope.of(plan.manuscript.text()).trimmed().isEmpty())
        return std::make_unique<ReadyJob<ReviewResult>>(fail(nothingToReviewError()));
    return std::make_unique<ReviewJob>(std::move(client), std::move(plan), observer);
}

} // namespace stet
