#pragma once

#include "llm/modelclient.h"
#include "llm/sendpreview.h"
#include "rewrite/deliberationjob.h"

#include <QFuture>

namespace stet::rewrite {

/// All that came of a rewrite. It has a proposal, a failure, or Route::Refuse.
struct Outcome {
    std::optional<Estimate> estimate;
    std::optional<Deliberation> deliberation;
    std::optional<Proposal> proposal;
    QList<Proposal> others; ///< More versions from the same call. A deliberation does not weigh them.
    std::optional<Error> failure;
    QStringList warnings; ///< One for each step that failed without ending the rewrite.

    /// What accepting every change would put in place of the selection; nothing if that cannot be done.
    [[nodiscard]] std::optional<QString> replacement() const;
};

enum class Stage { Estimating, Drafting, Deliberating, Weighing, Revising };

/// Estimates the risk of a rewrite, and takes the route that the estimate names. Nothing of a draft leaves
/// the job until its route is over. The job itself never fails, so that what was found before a failure is
/// kept.
class RewriteJob final : public Job<Outcome> {
    Q_OBJECT

public:
    /// Without a client, the outcome says that a rewrite needs a model.
    RewriteJob(std::shared_ptr<ModelClient> client, Plan plan);

signals:
    void stageEntered(stet::rewrite::Stage stage);
    void retrying(const stet::RetryWait &wait);

private:
    using Step = void (RewriteJob::*)(const Proposal &);

    void begin(const Result<ModelInfo> &model);
    [[nodiscard]] Estimate readEstimate(const Result<QJsonObject> &reply);
    void follow(const Estimate &estimate);
    void examineDraft(Step next);
    void deliberate(const Proposal &draft);
    void propose(const Proposal &draft);
    void giveUp(const Error &error);
    [[nodiscard]] std::unique_ptr<ChatJob> call(const ChatRequest &request);

    std::shared_ptr<ModelClient> m_client;
    Plan m_plan;
    Outcome m_outcome;
    QString m_lastDraftReply; ///< As it came, for telling a refusal in plain words from other broken JSON.
    QFuture<std::shared_ptr<const Examiner>> m_examiner;
    std::optional<Requests> m_requests;
    JobPtr<ModelInfo> m_description;
    JobPtr<QList<Proposal>> m_examination;
    std::unique_ptr<DeliberationJob> m_deliberation;
    std::unique_ptr<ChatJob> m_risk;
    std::unique_ptr<ChatJob> m_draft;
};

/// What a rewrite would send first. Sends no text.
[[nodiscard]] JobPtr<SendPreview> previewRewrite(const std::shared_ptr<ModelClient> &client,
                                                 const Plan &plan);

} // namespace stet::rewrite
