#pragma once

#include "llm/http/httpjob.h"
#include "llm/provider.h"

namespace stet {

/// A server's complaint, in terms that every provider shares.
struct Fault {
    ErrorCode code = ErrorCode::Rejected;
    QString detail;    ///< The server's own words.
    QString parameter; ///< The field of the request that it names, if any.
};

/// What a status means where the provider says no more. An error inside a stream has status 200.
[[nodiscard]] ErrorCode meaningOfStatus(int status);

/// How long the server asks Stet to wait.
[[nodiscard]] std::optional<std::chrono::milliseconds> retryDelay(const HttpReply &reply,
                                                                  const QDateTime &now);

/// A server's own words, on one short line.
[[nodiscard]] QString presentable(const QString &words);

/// Says what happened and what the writer can do about it.
[[nodiscard]] Error explainFault(const Fault &fault, const ModelChoice &choice);

/// For an answer that the provider's own software would never give.
[[nodiscard]] Error strangeServerError(const ModelChoice &choice, int status);

} // namespace stet
