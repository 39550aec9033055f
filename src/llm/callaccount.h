#pragma once

#include "llm/endpoint.h"

namespace stet {

/// Sees to it that a call is recorded exactly once, however it ends. Open one as the call is sent; if it
/// is destroyed unsettled, the call counts as cancelled.
class CallAccount {
public:
    /// `record` says what the call is for and what it sends.
    CallAccount(Endpoint &endpoint, CallRecord record, std::optional<Price> price);
    ~CallAccount();
    Q_DISABLE_COPY_MOVE(CallAccount)

    /// Notes whatever is new in the stream.
    void follow(const ReplyStream &stream);

    /// They are part of what the model said.
    void noteCalls(const QList<ToolCall> &calls);

    /// Only the first of these counts.
    void settle(CallStatus status);
    void settle(const Error &error);

private:
    Endpoint &m_endpoint;
    CallRecord m_record;
    std::optional<Price> m_price;
};

[[nodiscard]] QString newRequestId();

} // namespace stet
