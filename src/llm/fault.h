#pragma once

#include "llm/http/httpjob.h"
#include "llm/provider.h"

#include <QJsonObject>

namespace stet {

/// A server's complaint, in terms that every provider shares.
struct Fault {
    ErrorCode code = ErrorCode::Rejected;
    QString detail;                      ///< The server's own words.
    QString parameter;                   ///< The field of the request that it names, if any.
    std::optional<qint64> contextTokens; ///< If it states them.

    /// Where more is known than the code says, these take the place of its usual words.
    QString cause;
    QString remedy;
};

/// Empty if it is not JSON. It may quote bytes that are not UTF-8, and Gemini wraps it in a list.
[[nodiscard]] QJsonObject parseComplaint(const QByteArray &bytes);

/// What a status means where the provider says no more. An error inside a stream has status 200.
[[nodiscard]] ErrorCode meaningOfStatus(int status);

/// The same, but a 403 or a 404 is laid to the key or to `model` only if the server's words bear that out.
[[nodiscard]] ErrorCode meaningOf(int status, const QString &words, const QString &model);

/// Whether the words hold this regular expression, in any case.
[[nodiscard]] bool speaksOf(const QString &words, const QString &pattern);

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
