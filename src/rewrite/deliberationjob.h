#pragma once

#include "llm/chatjob.h"
#include "rewrite/requests.h"

namespace stet::rewrite {

/// Hears the critic, the reader and the panel at once, and then has hindsight weigh them. It never fails: a
/// step that does leaves a warning.
class DeliberationJob final : public Job<Deliberation> {
    Q_OBJECT

public:
    using Caller = std::function<std::unique_ptr<ChatJob>(const ChatRequest &)>;

    /// `requests` must outlive the job.
    DeliberationJob(Caller call, const Requests &requests, Proposal draft);

signals:
    void weighing();

private:
    using Reader = void (DeliberationJob::*)(const QJsonObject &);

    void ask(const ChatRequest &request, const QString &failure, Reader read);
    void proceed();
    void readCritic(const QJsonObject &reply);
    void readSimulator(const QJsonObject &reply);
    void readPerspectives(const QJsonObject &reply);
    void readHindsight(const QJsonObject &reply);

    Caller m_call;
    const Requests &m_requests;
    Proposal m_draft;
    Deliberation m_findings;
    std::vector<std::unique_ptr<ChatJob>> m_calls;
    size_t m_answered = 0;
    bool m_isWeighing = false;
};

} // namespace stet::rewrite
