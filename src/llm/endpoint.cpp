#include "llm/endpoint.h"

#include "llm/json/jsonvalues.h"

namespace stet {
namespace {

std::unique_ptr<Adapter> adapterFor(const ModelChoice &choice, const Access &access)
{
    Q_ASSERT(choice.provider != Provider::Builtin);
    switch (choice.provider) {
    case Provider::Ollama:
        return makeOllamaAdapter(choice.model, access.isOffline);
    case Provider::Anthropic:
        return makeAnthropicAdapter(choice.model);
    case Provider::OpenAi:
        return makeOpenAiAdapter(choice.model);
    default:
        return makeCompatibleAdapter(choice.model);
    }
}

/// Ollama serves one call at a time, and Qt opens six connections to a host.
qsizetype callsAtOnce(Provider provider)
{
    return provider == Provider::Ollama ? 1 : 6;
}

/// An error may quote bytes that are not UTF-8, and must be read all the same.
Result<QJsonObject> parseErrorBody(const HttpReply &reply)
{
    return parseObject(QString::fromUtf8(reply.body).toUtf8());
}

} // namespace

Endpoint::Endpoint(Clock &time, ModelChoice chosen, Access granted, std::shared_ptr<CallQueue> shared,
                   std::function<void(const CallRecord &)> recorder)
    : clock(time),
      choice(std::move(chosen)),
      access(std::move(granted)),
      record(std::move(recorder)),
      adapter(adapterFor(choice, access)),
      transport(clock, choice, access, adapter->headers(access.key)),
      queue(shared ? std::move(shared) : std::make_shared<CallQueue>(callsAtOnce(choice.provider)))
{
}

Fault Endpoint::faultOf(const HttpReply &reply) const
{
    Fault fault = adapter->readFault(reply.status, parseErrorBody(reply).value_or(QJsonObject()));
    if (fault.detail.isEmpty())
        fault.detail = QString("HTTP %1").arg(reply.status);
    const QByteArray verdict = reply.headers.value("x-should-retry");
    const bool isPause = reply.status == 402 && reply.headers.contains("retry-after");
    if (verdict == "true" || isPause)
        fault.code = ErrorCode::Transient;
    else if (verdict == "false" && fault.code == ErrorCode::Transient)
        fault.code = ErrorCode::Rejected;
    return fault;
}

Error Endpoint::explain(Fault fault) const
{
    fault.detail = transport.withoutKey(fault.detail);
    return explainFault(fault, choice);
}

Error Endpoint::explain(const HttpReply &reply) const
{
    const Fault fault = faultOf(reply);
    // Any web server can say 404 or 400. Only one that says it in JSON means a model or a prompt.
    const bool needsBody = reply.status == 400 || reply.status == 404 || reply.status == 405;
    if (reply.status < 400 || (needsBody && !parseErrorBody(reply)))
        return strangeServerError(choice, reply.status);
    Error error = explain(fault);
    error.retryAfter = retryDelay(reply, clock.now());
    return error;
}

Error Endpoint::explain(const Error &networkError) const
{
    if (networkError.code == ErrorCode::Unreachable)
        return explain(Fault{networkError.code, networkError.message});
    return networkError;
}

JobPtr<QJsonObject> Endpoint::fetch(const HttpRequest &request)
{
    return mapped<HttpReply, QJsonObject>(
        transport.send(request), [this](const Result<HttpReply> &reply) -> Result<QJsonObject> {
            if (!reply)
                return fail(explain(reply.error()));
            if (const auto body = parseObject(reply->body); body && reply->isSuccess())
                return body;
            return fail(explain(*reply));
        });
}

} // namespace stet
