#pragma once

#include "ask/requests.h"
#include "base/retryjob.h"

namespace stet {
class ReplyJob;
}

namespace stet::ask {

/// Fills a toolbox for a question, and selects the evidence from it. The model calls the tools if it can,
/// for a few rounds. Stet then gets any chapter or table that the question names and the model did not, and
/// gathers for itself if the model found nothing.
class GatherJob final : public Job<Evidence> {
    Q_OBJECT

public:
    static constexpr int mostRounds = 4;

    /// The requests and the toolbox must outlive the job. `client` is null if there is no model.
    GatherJob(Study study, const Requests &requests, Toolbox &toolbox, std::shared_ptr<ModelClient> client);
    ~GatherJob() override;

signals:
    void progressed(const QString &progress);
    void retrying(const stet::RetryWait &wait);

private:
    void askModel();
    void stopIfAnswering(const QString &piece);
    void takeReply(const Result<ModelReply> &reply);
    void returnResults(const ModelReply &reply, const Toolbox::Results &results);
    [[nodiscard]] bool isSettled(const Toolbox::Results &results) const;
    [[nodiscard]] ChapterIndexes unreadChapters() const;
    [[nodiscard]] QList<ToolCall> overlookedCalls() const;
    void complete();
    void select();

    Study m_study;
    const Requests &m_requests;
    Toolbox &m_toolbox;
    std::shared_ptr<ModelClient> m_client;
    ChatRequest m_request;
    qsizetype m_chatter = 0; ///< Characters of text in the reply under way.
    std::unique_ptr<ReplyJob> m_reply;
    JobPtr<Toolbox::Results> m_calls;
    JobPtr<QList<ToolResult>> m_presenting;
    JobPtr<Evidence> m_selecting;
};

} // namespace stet::ask
