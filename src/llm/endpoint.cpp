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
        return makeAnthropicAdapter(choice.model, access.workspace);
    case Provider::OpenAi:
        return makeOpenAiAdapter(choice.model);
    default:
        return makeCompatibleAdapter(choice.model, isNearby(choice.baseUrl));
    }
}

/// Ollama serves one call at a time, and Qt opens six connections to a host.
qsizetype callsAtOnce(Provider provider)
{
    return provider == Provider::Ollama ? 1 : 6;
}

/// All that the server said, unless that is a web page.
QString wordsOf(const HttpReply &reply)
{
    const QString words = QString::fromUtf8(reply.body).trimmed();
    return words.startsWith(u'<') || words == u"{}" ? QString() : words;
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
    const QJsonObject body = parseComplaint(reply.body);
    Fault fault = adapter->readFault(reply.status, body);
    if (fault.detail.isEmpty()) { // It is not in the provider's form.
        const QString words =
            wordsOf(reply).isEmpty() ? QString("HTTP %1").arg(reply.status) : wordsOf(reply);
        QJsonObject error = body[u"error"].toObject();
        error.insert("message", words);
        fault = adapter->readFault(reply.status, QJsonObject{{"error", error}});
        fault.detail = words;
    }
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
    // Any web server can say these, in a page or a line of its own.
    const bool isForeign = reply.status == 400 ? wordsOf(reply).isEmpty()
                                               : (reply.status == 404 || reply.status == 405)
                                                     && parseComplaint(reply.body).isEmpty();
    if (reply.status < 400 || isForeign)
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
        transport.send(request),
        [this, isGet = request.body.isEmpty()](const Result<HttpReply> &reply) -> Result<QJsonObject> {
            if (!reply)
                return fail(explain(reply.error()));
            if (const auto body = parseObject(reply->body); body && reply->isSuccess())
                return body;
            return fail(isGet && reply->status == 404 ? strangeServerError(choice, reply->status)
                                                      : explain(*reply));
        });
}

void Endpoint::learn(const Abilities &found)
{
    if (const Abilities all = abilities.updatedBy(found); std::exchange(abilities, all) != all)
        remember(all);
}

void Endpoint::concede(const QStringList &concessions)
{
    for (const QString &concession : concessions) {
        if (!conceded.contains(concession))
            announce(conceded.emplaceBack(concession));
    }
}

} // namespace stet
