#include "llm/embedjob.h"

#include "base/tr.h"
#include "llm/json/jsonvalues.h"

namespace stet {
namespace {

Result<Embeddings> readEmbeddings(const QJsonObject &body, qsizetype count)
{
    Embeddings vectors;
    for (const QJsonValue &row : valuesOf(body[u"embeddings"])) {
        QList<float> &vector = vectors.emplace_back();
        for (const QJsonValue &number : valuesOf(row))
            vector.append(float(number.toDouble()));
    }
    const auto isOdd = [&](const QList<float> &each) {
        return each.isEmpty() || each.size() != vectors.first().size();
    };
    if (vectors.size() != count || std::ranges::any_of(vectors, isOdd))
        return fail(ErrorCode::BadReply, Tr::tr("The model did not give one vector for each text."));
    return vectors;
}

class EmbedAttempt final : public Job<Embeddings> {
public:
    EmbedAttempt(std::shared_ptr<Endpoint> endpoint, const EmbedRequest &request, const CallRecord &record,
                 const std::optional<Price> &price)
        : m_endpoint(std::move(endpoint)),
          m_texts(request.texts),
          m_turn(m_endpoint->queue->takeTurn(request.priority))
    {
        m_turn->onFinished(this, [this, record, price](const Result<void> &) { send(record, price); });
    }

private:
    void send(const CallRecord &record, const std::optional<Price> &price)
    {
        if (const Result<void> allowed = m_endpoint->transport.permission(); !allowed) {
            finish(fail(allowed.error()));
            return;
        }
        m_account.emplace(*m_endpoint, record, price);
        const Json body{{"model", ollamaName(m_endpoint->choice.model, m_endpoint->access.isOffline)},
                        {"input", m_texts},
                        {"truncate", false}};
        m_fetch = m_endpoint->fetch(
            {.path = "/api/embed", .body = toBytes(body), .patience = std::chrono::minutes(10)});
        m_fetch->onFinished(this, [this](const Result<QJsonObject> &answer) { conclude(answer); });
    }

    void conclude(const Result<QJsonObject> &answer)
    {
        if (answer && answer->contains(u"prompt_eval_count")) {
            m_account->follow({.tokens = TokenCounts{.input = readCount(answer->value(u"prompt_eval_count"))},
                               .isOutputCounted = true});
        }
        Result<Embeddings> vectors =
            answer.and_then([this](const QJsonObject &body) { return readEmbeddings(body, m_texts.size()); });
        if (vectors)
            m_account->settle(CallStatus::Done);
        else
            m_account->settle(vectors.error());
        finish(std::move(vectors));
    }

    std::shared_ptr<Endpoint> m_endpoint;
    QStringList m_texts;
    JobPtr<void> m_turn;
    std::optional<CallAccount> m_account;
    JobPtr<QJsonObject> m_fetch;
};

} // namespace

JobPtr<Embeddings> startEmbedding(std::shared_ptr<Endpoint> endpoint, EmbedRequest request,
                                  std::optional<Price> price)
{
    const QString text = request.texts.join("\n\n");
    CallRecord record{.runId = request.runId,
                      .requestId = newRequestId(),
                      .purpose = "embedding",
                      .attempt = 0,
                      .parts = {{"text", text.size(), estimateTokens(text)}},
                      .prompt = text};
    Clock &clock = endpoint->clock;
    auto attempt = [endpoint = std::move(endpoint), request = std::move(request), record, price]() mutable {
        ++record.attempt;
        return std::make_unique<EmbedAttempt>(endpoint, request, record, price);
    };
    return std::make_unique<RetryJob<Embeddings>>(clock, std::move(attempt), [](const RetryWait &) {});
}

} // namespace stet
