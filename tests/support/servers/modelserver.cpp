#include "support/servers/modelserver.h"

#include <QJsonDocument>

namespace stet::test {
namespace {

std::unique_ptr<Dialect> dialectOf(Provider provider, const ServerSetup &setup)
{
    switch (provider) {
    case Provider::Anthropic:
        return makeAnthropicDialect(setup);
    case Provider::OpenAi:
        return makeOpenAiDialect(setup);
    case Provider::Compatible:
        return makeCompatibleDialect(setup);
    default:
        return makeOllamaDialect(setup);
    }
}

} // namespace

ModelServer::ModelServer(Provider provider)
    : m_provider(provider),
      m_setup{.models = {{needsKey(provider) ? Catalogue().defaultModel(provider) : "scripted:1b"}},
              .key = provider == Provider::Ollama ? QString() : "sk-scripted-" + providerNames[provider]},
      m_dialect(dialectOf(provider, m_setup)),
      m_responder(nothingToAdd),
      m_http([this](Exchange &exchange) { handle(exchange); })
{
}

ModelChoice ModelServer::choice() const
{
    QUrl url = m_http.url();
    if (m_provider == Provider::OpenAi || m_provider == Provider::Compatible)
        url.setPath("/v1");
    return {m_provider, m_setup.models.value(0).name, url};
}

std::shared_ptr<ModelClient> ModelServer::client(Clock &clock, bool isOffline) const
{
    return std::make_shared<ModelClient>(clock, choice(), Access{.key = m_setup.key, .isOffline = isOffline});
}

void ModelServer::enqueue(const Answer &answer, int times)
{
    m_script.append(QList<Answer>(times, answer));
}

void ModelServer::route(const QString &path, const std::function<void(Exchange &)> &handler)
{
    m_routes.insert(path, handler);
}

void ModelServer::release()
{
    for (const auto &resume : std::exchange(m_held, {}))
        resume();
}

qsizetype ModelServer::streamSize(const Answer &answer) const
{
    return (m_dialect->opening({}) + textEvents(answer.text) + m_dialect->closing(answer.ending, {})).size();
}

void ModelServer::handle(Exchange &exchange)
{
    const Request &request = exchange.request();
    if (m_splits)
        exchange.splitEveryByte();
    if (const auto refusal = m_dialect->checkHeaders(request.headers)) {
        exchange.respond(refusal->status, toJson(refusal->body));
    } else if (const auto handler = m_routes.value(request.url.path())) {
        handler(exchange);
    } else if (request.method == "POST" && request.url.path() == m_dialect->chatPath()) {
        handleChat(exchange);
    } else {
        const Response response = m_dialect->serve(request);
        exchange.respond(response.status, toJson(response.body));
    }
}

void ModelServer::handleChat(Exchange &exchange)
{
    const Request &request = exchange.request();
    Chat chat{.rawBody = request.body};
    if (request.headers.value("content-type") == "application/json")
        chat.body = QJsonDocument::fromJson(request.body).object();
    if (m_gate && m_gate(chat.body, exchange))
        return;
    if (const auto refusal = m_dialect->readChat(chat)) {
        m_rejections.append(QString::fromUtf8(toJson(refusal->body)));
        exchange.respond(refusal->status, toJson(refusal->body));
        return;
    }
    m_chats.append(chat);
    const Answer next = m_script.isEmpty() ? m_responder(chat) : m_script.takeFirst();
    const auto proceed = [this, &exchange, next, index = m_chats.size() - 1] {
        answer(exchange, next, index);
    };
    if (next.holdAfter && next.holdAfter->isEmpty())
        hold(exchange, proceed);
    else
        proceed();
}

void ModelServer::answer(Exchange &exchange, const Answer &answer, qsizetype chatIndex)
{
    if (answer.headers.contains("location")) {
        exchange.respond(307, {}, answer.headers);
        return;
    }
    if (answer.trouble) {
        const Response response = m_dialect->describe(*answer.trouble);
        exchange.respond(response.status, toJson(response.body), answer.headers);
        return;
    }
    Chat &chat = m_chats[chatIndex];
    m_dialect->useCache(chat);
    chat.tokens.output = countTokens(answer.text);
    exchange.beginStream(m_dialect->contentType());

    const QString pause = answer.holdAfter.value_or(QString());
    const qsizetype split = answer.text.indexOf(pause) + pause.size();
    const QByteArray thoughts =
        answer.thoughts.isEmpty() ? QByteArray() : m_dialect->thoughtEvent(answer.thoughts);
    const QByteArray head = m_dialect->opening(chat.tokens) + thoughts + textEvents(answer.text.first(split));
    QByteArray tail = textEvents(answer.text.sliced(split));
    if (!answer.calls.isEmpty())
        tail += m_dialect->callsAndClosing(answer.calls, chat);
    else if (answer.ending != Ending::Silence && answer.ending != Ending::Endless
             && answer.ending != Ending::NoMarker)
        tail += m_dialect->closing(answer.ending, chat.tokens);
    if (pause.isEmpty()) {
        finishStream(exchange, answer, head + tail);
        return;
    }
    exchange.stream(head);
    hold(exchange, [this, &exchange, answer, tail] { finishStream(exchange, answer, tail); });
}

void ModelServer::finishStream(Exchange &exchange, const Answer &answer, QByteArray bytes) const
{
    if (answer.tamper)
        answer.tamper(bytes);
    exchange.stream(bytes.left(answer.cutAtByte.value_or(bytes.size())));
    if (answer.cutAtByte)
        exchange.cut();
    else if (answer.ending == Ending::Endless)
        exchange.streamForever(m_dialect->textEvent(QString("and on ").repeated(10'000)));
    else if (answer.ending != Ending::Silence)
        exchange.endStream();
}

void ModelServer::hold(Exchange &exchange, std::function<void()> resume)
{
    m_held.append([open = QPointer(&exchange), resume = std::move(resume)] {
        if (open)
            resume();
    });
}

QByteArray ModelServer::textEvents(const QString &text) const
{
    constexpr qsizetype pieceSize = 23;
    QByteArray events;
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = std::min(start + pieceSize, text.size());
        end += text[end - 1].isHighSurrogate() && end < text.size() ? 1 : 0;
        events += m_dialect->textEvent(text.sliced(start, end - start));
        start = end;
    }
    return events;
}

Answer nothingToAdd(const Chat &chat)
{
    QList<ScriptedAdvisor> advisors;
    for (const QString &id : chat.advisors())
        advisors.append({id});
    return panelAnswer(advisors);
}

} // namespace stet::test
