#include "review/trial.h"

#include "base/chainedjob.h"
#include "base/resource.h"
#include "checks/rule.h"
#include "review/reviewjob.h"

#include <QRegularExpression>

namespace stet {
namespace {

struct TrialPassage {
    QString text;
    Edits mendings;
};

TrialPassage readPassage()
{
    static const QRegularExpression fault(R"(\{(.*?)\|(.*?)\})");
    TrialPassage passage{resourceLines("review/trial.txt").join("\n\n")};
    for (QRegularExpressionMatch match; (match = fault.match(passage.text)).hasMatch();) {
        passage.mendings.append(
            {wholeOf(match.capturedView(1)).shifted(match.capturedStart()), match.captured(2)});
        passage.text.replace(match.capturedStart(), match.capturedLength(), match.captured(1));
    }
    return passage;
}

double minutesBetween(const QDateTime &from, const QDateTime &to)
{
    return double(from.msecsTo(to)) / 60'000;
}

/// The first call also loads the model, so it is left out.
std::optional<double> copyEditMinutes(const QList<CallRecord> &calls)
{
    double minutes = 0;
    qsizetype words = 0;
    for (const CallRecord &call : calls.mid(1)) {
        minutes += minutesBetween(call.started, call.ended);
        words += call.reply.simplified().count(u' ') + 1;
    }
    return words > 0 ? std::optional(minutes * trialChapterWords / double(words)) : std::nullopt;
}

/// Reading and writing go at very different speeds, so each is scaled by itself.
std::optional<double> batchMinutes(const CallRecord &call)
{
    if (!call.firstToken.isValid() || call.reply.isEmpty())
        return {};
    constexpr double chapterTokens = trialChapterWords * 1.5;
    constexpr double replyTokens = trialChapterWords / 100.0 * usualNoteTokens;
    const auto prompt = double(estimateTokens(call.prompt));
    return minutesBetween(call.started, call.firstToken) * (prompt + chapterTokens) / prompt
           + minutesBetween(call.firstToken, call.ended) * replyTokens / double(estimateTokens(call.reply));
}

class TrialJob final : public Job<TrialResult>, private ReviewObserver {
public:
    TrialJob(std::shared_ptr<ModelClient> client, Clock &clock, QString runId, bool triesCopyEdit)
        : m_client(std::move(client)), m_runId(std::move(runId)), m_deadline(clock, [this] { score(false); })
    {
        connect(m_client.get(), &ModelClient::callRecorded, this, [this](const CallRecord &call) {
            if (call.runId == m_runId)
                m_calls.append(call);
        });
        review(triesCopyEdit);
    }

private:
    void review(bool copyEdits)
    {
        m_copyEdits = copyEdits;
        m_notes.clear();
        m_calls.clear();
        ReviewPlan plan{.runId = m_runId,
                        .analysis = std::make_shared<Analysis>(m_passage.text),
                        .scope = wholeOf(m_passage.text),
                        .advisors = {*findAdvisor(builtinAdvisors(), QString(theProofreader))},
                        .copyEdits = copyEdits,
                        .checks = {.language = "en_GB"}};
        std::ranges::transform(builtinRules(), std::back_inserter(plan.checks.disabledRules), &Rule::id);
        m_review = std::make_unique<ReviewJob>(m_client, plan, static_cast<ReviewObserver &>(*this));
        m_review->onFinished(this, [this](const Result<ReviewResult> &result) {
            m_deadline.stop();
            // A server in trouble says nothing of its model.
            const CallRecord last = m_calls.value(m_calls.size() - 1);
            if (!result || result->stoppedBy)
                finish(fail(result ? *result->stoppedBy : result.error()));
            else if (last.status == CallStatus::Failed && last.reply.isEmpty())
                finish(fail(ErrorCode::Transient, last.error));
            else
                score(true);
        });
        if (!copyEdits)
            m_deadline.start(std::chrono::seconds(90));
    }

    void score(bool hasFinished)
    {
        m_review.reset();
        const auto mends = [](const Note &note, const Edit &mending) {
            return std::ranges::any_of(note.editsInText(), [&](const Edit &edit) {
                return edit.range.touches(mending.range.widened(1));
            });
        };
        TrialScore score{.hasFinished = hasFinished};
        for (const Edit &mending : std::as_const(m_passage.mendings))
            score.found += std::ranges::any_of(std::as_const(m_notes),
                                               [&](const Note &note) { return mends(note, mending); });
        for (const Note &note : std::as_const(m_notes))
            score.falseAlarms += std::ranges::none_of(
                std::as_const(m_passage.mendings), [&](const Edit &mending) { return mends(note, mending); });

        if (m_copyEdits) {
            // A model that cannot copy is passed on to the panel, whose notes are not a copy-edit's.
            const bool hasCopied = std::ranges::count(m_calls, QString("review"), &CallRecord::purpose) == 0;
            score.chapterMinutes = copyEditMinutes(m_calls);
            m_trial.copyEdit = hasCopied ? score : TrialScore();
            review(false);
        } else {
            score.chapterMinutes = batchMinutes(m_calls.value(0));
            m_trial.batch = score;
            finish(m_trial);
        }
    }

    void noteFound(const Note &note) override { m_notes.append(note); }
    void notesWithdrawn(const QStringList &ids) override
    {
        m_notes.removeIf([&](const Note &note) { return ids.contains(note.id); });
    }
    void threadFound(const Thread & /*thread*/) override {}
    void progressed(const ReviewProgress & /*progress*/) override {}
    void retrying(const RetryWait & /*wait*/) override {}

    std::shared_ptr<ModelClient> m_client;
    QString m_runId;
    TrialPassage m_passage = readPassage();
    TrialResult m_trial{.faults = int(m_passage.mendings.size())};
    bool m_copyEdits = false;
    QList<Note> m_notes;
    QList<CallRecord> m_calls;
    Alarm m_deadline;
    std::unique_ptr<ReviewJob> m_review;
};

} // namespace

bool TrialResult::favoursCopyEdit() const
{
    return copyEdit && copyEdit->found - copyEdit->falseAlarms > batch.found - batch.falseAlarms;
}

JobPtr<TrialResult> startTrial(const std::shared_ptr<ModelClient> &client, Clock &clock, const QString &runId,
                               bool triesCopyEdit)
{
    return std::make_unique<TrialJob>(client, clock, runId, triesCopyEdit);
}

JobPtr<TrialResult> addContinuityTrial(JobPtr<TrialResult> proofreading,
                                       const std::shared_ptr<ModelClient> &client, const QString &runId)
{
    return chain<TrialResult, TrialResult>(
        std::move(proofreading), [client, runId](const TrialResult &trial) {
            return chain<ContinuityScore, TrialResult>(startContinuityTrial(client, runId),
                                                       [trial](ContinuityScore score) {
                                                           TrialResult whole = trial;
                                                           whole.continuity = score;
                                                           return ready<TrialResult>(whole);
                                                       });
        });
}

} // namespace stet
