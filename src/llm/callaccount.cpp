#include "llm/callaccount.h"

#include <QUuid>

namespace stet {

CallAccount::CallAccount(Endpoint &endpoint, CallRecord record, std::optional<Price> price)
    : m_endpoint(endpoint), m_record(std::move(record)), m_price(price)
{
    m_record.provider = endpoint.choice.provider;
    m_record.model = endpoint.choice.model;
    m_record.started = endpoint.clock.now();
}

CallAccount::~CallAccount()
{
    settle(CallStatus::Cancelled);
}

void CallAccount::follow(const ReplyStream &stream)
{
    if (stream.hasBegun && !m_record.firstToken.isValid())
        m_record.firstToken = m_endpoint.clock.now();
    m_record.reply += stream.newText;
    m_record.tokens = stream.tokens;
    m_record.isOutputCounted = stream.isOutputCounted;
    m_record.isCacheCounted = stream.isCacheCounted;
    m_record.cost = stream.cost;
}

void CallAccount::noteCalls(const QList<ToolCall> &calls)
{
    for (const ToolCall &call : calls)
        m_record.reply += u'\n' + call.name + u' ' + call.arguments;
}

void CallAccount::settle(CallStatus status)
{
    if (m_record.ended.isValid())
        return;
    m_record.ended = m_endpoint.clock.now();
    m_record.status = status;
    m_record.prompt = m_endpoint.transport.withoutKey(m_record.prompt);
    m_record.reply = m_endpoint.transport.withoutKey(m_record.reply);
    if (m_price && m_price->isFree()) {
        m_record.cost = 0;
    } else if (m_price && m_record.tokens && m_record.isOutputCounted && !m_record.cost) {
        const TokenCounts &tokens = *m_record.tokens;
        m_record.cost = m_price->of(tokens);
        if (m_record.cost)
            m_record.cacheSaving =
                *m_price->of({.input = tokens.input, .output = tokens.output}) - *m_record.cost;
    }
    m_endpoint.record(m_record);
}

void CallAccount::settle(const Error &error)
{
    m_record.error = error.message;
    settle(error.code == ErrorCode::BadReply ? CallStatus::SchemaError : CallStatus::Failed);
}

QString newRequestId()
{
    return QUuid::createUuid().toString(QUuid::Id128).right(12);
}

} // namespace stet
