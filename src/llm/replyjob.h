#pragma once

#include "base/retryjob.h"
#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

struct Endpoint;

/// One request to a model, with its retries. If the request has a schema, the reply obeys it.
/// ModelClient::converse() makes one.
class ReplyJob final : public Job<ModelReply> {
    Q_OBJECT

public:
    ReplyJob(std::shared_ptr<Endpoint> endpoint, ChatRequest request, ModelInfo model);

    /// Has the call recorded as unwanted, whether it is done already or the job is destroyed unfinished.
    void markDiscarded();

signals:
    /// An attempt has left Stet's queue.
    void sent();
    void textBegan();

    /// The next piece of a reply that has no schema. The reply may yet fail.
    void textArrived(const QString &piece);

    /// A part of the reply that the request watches is whole. It is unchecked, and the reply may yet fail.
    void valueFound(const QString &path, const QJsonValue &value);

    /// All text and every value so far are void.
    void retrying(const stet::RetryWait &wait);

private:
    class Attempt;

    void start();

    std::shared_ptr<Endpoint> m_endpoint;
    ChatRequest m_request;
    ModelInfo m_model;
    QString m_requestId;
    int m_attempts = 0;
    Abilities
        m_supposed;  ///< From this request's rejections. It counts once a request that makes do has worked.
    int m_steps = 0; ///< How often it has been changed to suit the server.
    bool m_isDiscarded = false;
    JobPtr<ModelReply> m_retries;
};

} // namespace stet
