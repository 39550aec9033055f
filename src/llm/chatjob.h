#pragma once

#include "base/retryjob.h"
#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

struct Endpoint;

/// One request to a model, with its retries. The result obeys the request's schema.
/// ModelClient::chat() makes one.
class ChatJob final : public Job<QJsonObject> {
    Q_OBJECT

public:
    ChatJob(std::shared_ptr<Endpoint> endpoint, ChatRequest request, ModelInfo model);

    /// Has the call recorded as unwanted, whether it is done already or the job is destroyed unfinished.
    void markDiscarded();

signals:
    /// An attempt has left Stet's queue.
    void sent();
    void textBegan();

    /// A part of the reply that the request watches is whole. It is unchecked, and the reply may yet fail.
    void valueFound(const QString &path, const QJsonValue &value);

    /// Every value found so far is void.
    void retrying(const stet::RetryWait &wait);

private:
    class Attempt;

    void start();

    std::shared_ptr<Endpoint> m_endpoint;
    ChatRequest m_request;
    ModelInfo m_model;
    QString m_requestId;
    int m_attempts = 0;
    QStringList m_droppedParameters;
    bool m_isDiscarded = false;
    JobPtr<QJsonObject> m_retries;
};

} // namespace stet
