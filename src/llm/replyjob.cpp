#include "llm/replyjob.h"

#include "base/tr.h"
#include "llm/abilities/fitting.h"
#include "llm/replyreader.h"

namespace stet {

/// Waits its turn, sends the request once, and accounts for it.
class ReplyJob::Attempt final : public Job<ModelReply> {
public:
    explicit Attempt(ReplyJob &job)
        : m_job(job),
          m_endpoint(*job.m_endpoint),
          m_limits(timeLimitsFor(m_endpoint.choice)),
          m_deadline(m_endpoint.clock, [this] { giveUp(); }),
          m_turn(m_endpoint.queue->takeTurn(job.m_request.priority))
    {
        m_turn->onFinished(this, [this](const Result<void> &) { send(); });
    }

    ~Attempt() override
    {
        if (m_account && m_job.m_isDiscarded)
            m_account->settle(CallStatus::Discarded);
    }

private:
    struct TimeLimits {
        std::chrono::seconds firstText; ///< Of silence, while the model loads, reads and thinks.
        std::chrono::seconds nextText;
        std::chrono::minutes whole; ///< For a stream that stays alive and never ends.
    };

    static TimeLimits timeLimitsFor(const ModelChoice &choice)
    {
        using namespace std::chrono_literals;
        return mayRunOnCpu(choice) ? TimeLimits{30min, 2min, 180min} : TimeLimits{5min, 90s, 30min};
    }

    void send()
    {
        // The transport would refuse too, but a call that never left is no call to record.
        if (const Result<void> allowed = m_endpoint.transport.permission(); !allowed) {
            finish(fail(allowed.error()));
            return;
        }
        m_model = m_job.m_model;
        m_model.abilities = m_endpoint.abilities.updatedBy(m_job.m_supposed);
        if (m_model.isForwarded) // Ollama's cloud takes none.
            m_model.abilities.schemas = SchemaSupport::None;
        const ChatRequest &request = m_request = fittedTo(m_endpoint.choice, m_model, m_job.m_request);
        m_account.emplace(m_endpoint,
                          CallRecord{.runId = request.runId,
                                     .requestId = m_job.m_requestId,
                                     .purpose = request.purpose,
                                     .attempt = ++m_job.m_attempts,
                                     .parts = request.sizes(),
                                     .truncation = request.truncation,
                                     .prompt = request.text()},
                          m_job.m_model.price);
        const ReplyReader::Listener listener{
            .onText = [this](const QString &piece) { emit m_job.textArrived(piece); },
            .onValue =
                [this](const JsonScanner::Found &found) { emit m_job.valueFound(found.path, found.value); }};
        m_reader.emplace(m_endpoint, request, *m_account, listener);

        HttpRequest message = m_endpoint.adapter->chatRequest(request, m_model);
        message.patience = m_limits.firstText;
        m_http = m_endpoint.transport.send(message, [this](const QByteArray &bytes) { read(bytes); });
        m_http->onFinished(this, [this](const Result<HttpReply> &reply) { close(reply); });
        m_deadline.start(m_limits.whole);
        emit m_job.sent();
    }

    void read(const QByteArray &bytes)
    {
        if (isFinished())
            return;
        const bool hadText = m_reader->hasText();
        m_reader->feed(bytes);
        if (!hadText && m_reader->hasText()) {
            m_http->setPatience(m_limits.nextText);
            emit m_job.textBegan();
        }
        if (m_reader->outcome())
            conclude(*m_reader->outcome());
    }

    void close(const Result<HttpReply> &reply)
    {
        if (isFinished())
            return;
        if (!reply) {
            conclude(fail(m_endpoint.explain(reply.error())));
        } else if (reply->isSuccess()) {
            m_reader->close(*reply);
            conclude(*m_reader->outcome());
        } else {
            learnFrom(m_endpoint.faultOf(*reply));
            conclude(fail(m_endpoint.explain(*reply)));
        }
    }

    void learnFrom(const Fault &fault)
    {
        m_endpoint.learn({.contextTokens = fault.contextTokens});
        if (fault.code != ErrorCode::Rejected)
            return;
        if (const auto less = m_endpoint.adapter->stepDown(fault, m_request, m_model)) {
            m_job.m_supposed = m_job.m_supposed.updatedBy(*less);
            ++m_job.m_steps;
        } else if (!m_request.tools.isEmpty() && m_request.rounds.isEmpty()
                   && speaksOf(fault.parameter + u' ' + fault.detail,
                               "tool|function.call|reasoning_effort")) {
            m_endpoint.learn({.hasTools = false});
            m_endpoint.concede({Tr::tr("The server has no tools for “%1”, so Stet chooses what it reads.")
                                    .arg(m_endpoint.choice.model)});
        }
    }

    void learnFrom(const Result<ModelReply> &result)
    {
        // Once a part of the answer has been passed on, the request cannot quietly start again.
        if (const std::optional<Fault> &fault = m_reader->fault(); fault && !m_reader->hasAnswered())
            learnFrom(*fault);
        if (m_reader->hasThought()) {
            m_endpoint.learn({.thinks = true});
            const bool hadNoRoom =
                !result && result.error().code == ErrorCode::CutOff && !m_reader->hasAnswered();
            if (hadNoRoom && !m_model.abilities.thinks.value_or(false))
                ++m_job.m_steps;
        }
        // Whatever the model has made of it, the server has taken the request.
        if (result || m_reader->hasText()) {
            m_endpoint.learn(m_job.m_supposed);
            m_endpoint.concede(concessionsOf(m_endpoint.choice, m_model, m_request));
        }
        if (result)
            m_endpoint.learn(shownBy(m_model, m_request, *result));
    }

    void giveUp()
    {
        conclude(fail(ErrorCode::BadReply,
                      Tr::tr("The reply had not ended after %1 minutes.").arg(m_limits.whole.count())));
    }

    void conclude(Result<ModelReply> result)
    {
        learnFrom(result);
        if (result)
            m_account->settle(m_job.m_isDiscarded ? CallStatus::Discarded : CallStatus::Done);
        else
            m_account->settle(result.error());
        finish(std::move(result));
    }

    ReplyJob &m_job;
    Endpoint &m_endpoint;
    TimeLimits m_limits;
    Alarm m_deadline;
    ModelInfo m_model; ///< As it is known when the request is sent.
    ChatRequest m_request;
    JobPtr<void> m_turn;
    std::optional<CallAccount> m_account;
    std::optional<ReplyReader> m_reader;
    std::unique_ptr<HttpJob> m_http;
};

ReplyJob::ReplyJob(std::shared_ptr<Endpoint> endpoint, ChatRequest request, ModelInfo model)
    : m_endpoint(std::move(endpoint)),
      m_request(std::move(request)),
      m_model(std::move(model)),
      m_requestId(newRequestId())
{
    start();
}

void ReplyJob::markDiscarded()
{
    m_isDiscarded = true;
    m_endpoint->discard(m_requestId);
}

void ReplyJob::start()
{
    m_retries = std::make_unique<RetryJob<ModelReply>>(
        m_endpoint->clock, [this] { return std::make_unique<Attempt>(*this); },
        [this](const RetryWait &wait) { emit retrying(wait); });
    m_retries->onFinished(this, [this, steps = m_steps](Result<ModelReply> result) {
        constexpr int mostSteps = 6;
        if (!result && m_steps > steps && steps < mostSteps)
            start();
        else
            finish(std::move(result));
    });
}

} // namespace stet
