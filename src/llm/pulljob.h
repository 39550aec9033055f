#pragma once

#include "base/job.h"
#include "llm/http/eventreader.h"

#include <QHash>

namespace stet {

class HttpJob;
struct Endpoint;
struct HttpReply;

/// Has Ollama download a model. Destroying the job stops the download, and a new one resumes it.
/// ModelClient::pull() makes one.
class PullJob final : public Job<void> {
    Q_OBJECT

public:
    explicit PullJob(std::shared_ptr<Endpoint> endpoint);
    ~PullJob() override;

signals:
    /// In bytes. The total grows as Ollama comes to further files.
    void progressed(qint64 completed, qint64 total);

private:
    struct Layer {
        qint64 completed = 0;
        qint64 total = 0;
    };

    void read(const QByteArray &bytes);
    void readLine(const QByteArray &line);
    void close(const Result<HttpReply> &reply);
    void giveUp(const QString &detail);

    std::shared_ptr<Endpoint> m_endpoint;
    EventReader m_lines{Framing::Lines};
    QHash<QString, Layer> m_layers;
    std::unique_ptr<HttpJob> m_http;
};

} // namespace stet
