#pragma once

#include "llm/replyjob.h"

namespace stet {

/// A request with a schema, whose result is the object that obeys it. ModelClient::chat() makes one.
/// Its signals are those of ReplyJob.
class ChatJob final : public Job<QJsonObject> {
    Q_OBJECT

public:
    explicit ChatJob(std::unique_ptr<ReplyJob> reply);

    void markDiscarded() { m_reply->markDiscarded(); }

signals:
    void sent();
    void textBegan();
    void valueFound(const QString &path, const QJsonValue &value);
    void retrying(const stet::RetryWait &wait);

private:
    std::unique_ptr<ReplyJob> m_reply;
};

} // namespace stet
