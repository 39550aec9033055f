#include "llm/replyreader.h"

#include "base/tr.h"
#include "llm/json/jsonschema.h"
#include "llm/json/jsonvalues.h"

namespace stet {
namespace {

tl::unexpected<Error> unusable(const QString &why)
{
    return fail(ErrorCode::BadReply, Tr::tr("The model’s reply cannot be used: %1.").arg(why));
}

} // namespace

ReplyReader::ReplyReader(const Endpoint &endpoint, const ChatRequest &request, CallAccount &account,
                         Listener listener)
    : m_endpoint(endpoint),
      m_request(request),
      m_account(account),
      m_listener(std::move(listener)),
      m_events(endpoint.adapter->framing()),
      m_filter(request.format.schema.isEmpty() ? ReplyFilter::Fence::Kept : ReplyFilter::Fence::Removed),
      m_scanner(request.format.watched,
                endpoint.choice.provider == Provider::Compatible ? request.format.limits : JsonLimits())
{
}

void ReplyReader::feed(const QByteArray &bytes)
{
    // An event wraps a few letters in a few hundred bytes, so the stream may be far longer than its text.
    constexpr qint64 longestStream = 4 * largestReply;
    for (const QByteArray &event : m_events.feed(bytes)) {
        if (!m_outcome && m_textSize <= largestReply)
            readEvent(event);
    }
    m_streamSize += bytes.size();
    if (!m_outcome && (m_textSize + m_events.pendingBytes() > largestReply || m_streamSize > longestStream))
        m_outcome = unusable(Tr::tr("it is larger than %1 MB").arg(largestReply >> 20));
}

void ReplyReader::close(const HttpReply &reply)
{
    // Ollama stops a model that repeats one token 30 times, and the stream just ends. Asking again in the
    // same words would not help, as it may when a connection is lost; but Qt can report both as an orderly
    // close.
    constexpr int runawayRepeats = 20;
    const QByteArray last = m_events.finish();
    if (!m_outcome && (parseObject(last) || m_endpoint.adapter->isEndMarker(last)))
        readEvent(last);
    if (m_outcome)
        return;
    const QByteArray type = reply.headers.value("content-type");
    if (!m_stream.hasBegun && !type.contains("event-stream") && !type.contains("ndjson"))
        m_outcome = fail(strangeServerError(m_endpoint.choice, reply.status));
    else if (m_repeats >= runawayRepeats)
        m_outcome = unusable(Tr::tr("the model began to repeat itself, and the server stopped it"));
    else
        m_outcome = fail(ErrorCode::Transient, Tr::tr("The reply broke off before it was complete."));
}

void ReplyReader::readEvent(const QByteArray &event)
{
    if (m_endpoint.adapter->isEndMarker(event)) {
        conclude();
        return;
    }
    Result<QJsonObject> object = parseObject(event);
    if (!object) {
        // The model's own text must be sound.
        const QJsonObject mended = parseComplaint(event);
        if (!mended.contains(u"error")) {
            const bool isForeign = !m_stream.hasBegun && !event.startsWith('{');
            m_outcome = isForeign ? fail(strangeServerError(m_endpoint.choice, 200))
                                  : unusable(object.error().message);
            return;
        }
        object = mended;
    }
    m_endpoint.adapter->readEvent(*object, m_stream);
    m_account.follow(m_stream);
    readText(std::exchange(m_stream.newText, {}));
    if (m_scanner.hasOverrun())
        m_outcome = fail(ErrorCode::CutOff,
                         Tr::tr("The model wrote far more than it was asked for, and was stopped."));
    else if (m_stream.hasEnded)
        conclude();
}

void ReplyReader::readText(const QString &text)
{
    if (text.isEmpty()) // As in thoughts, pings and calls to tools, none of which is a repeat.
        return;
    m_textSize += text.size();
    m_repeats = text.trimmed() == m_lastPiece ? m_repeats + 1 : 0;
    m_lastPiece = text.trimmed();
    const QString answer = m_filter.feed(text);
    m_hasAnswered = m_hasAnswered || !answer.isEmpty();
    if (m_request.format.schema.isEmpty()) {
        passOn(answer);
        return;
    }
    // A reply that is not JSON is still heard out: it may prove to be a refusal, and its end says what it
    // cost.
    if (m_scanError)
        return;
    const auto found = m_scanner.feed(answer);
    if (found)
        std::ranges::for_each(*found, std::cref(m_listener.onValue));
    else
        m_scanError = found.error();
}

void ReplyReader::passOn(const QString &piece)
{
    m_text += piece;
    if (!piece.isEmpty())
        m_listener.onText(piece);
}

void ReplyReader::conclude()
{
    if (m_request.format.schema.isEmpty())
        passOn(m_filter.rest());
    else if (!m_hasAnswered
             && !m_stream.fault) // LM Studio holds a model's thoughts to the schema, in place of its answer.
        readText(m_stream.thoughts);
    m_outcome = verdict();
    if (*m_outcome)
        m_account.noteCalls((*m_outcome)->calls);
}

Result<QJsonObject> ReplyReader::checkedObject() const
{
    Result<QJsonObject> object = m_scanError ? fail(*m_scanError) : m_scanner.finish();
    if (!object)
        return unusable(object.error().message);
    if (const auto fault =
            findReplyFault(*object, parseObject(m_request.format.schema).value(), m_request.format.optional))
        return fail(m_endpoint.explain(Fault{ErrorCode::BadReply, *fault}));
    return object;
}

Result<ModelReply> ReplyReader::verdict() const
{
    // A reply that was broken before it reached the output limit has no whole part to keep.
    if (m_stream.fault && (!m_scanError || m_stream.fault->code != ErrorCode::CutOff))
        return fail(m_endpoint.explain(*m_stream.fault));
    if (!m_request.format.schema.isEmpty()) {
        return checkedObject().map([this](const QJsonObject &object) {
            return ModelReply{.object = object, .tokens = m_stream.tokens};
        });
    }
    ModelReply reply{.text = m_text,
                     .calls = m_stream.calls.values(),
                     .tokens = m_stream.tokens,
                     .choices = m_stream.choices};
    for (const RawBlock &block : m_stream.raw)
        reply.raw.append(block.whole());
    for (ToolCall &call : reply.calls) {
        if (call.id.isEmpty())
            call.id = "call_" + newRequestId();
    }
    return reply;
}

} // namespace stet
