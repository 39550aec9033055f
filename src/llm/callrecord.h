#pragma once

#include "llm/provider.h"

#include <QDateTime>

namespace stet {

enum class CallStatus {
    Done,
    Failed,
    Cancelled,   ///< The writer stopped it.
    Discarded,   ///< Stet stopped it, having no more use for the answer.
    SchemaError, ///< It was answered, but not in the form asked for.
};
inline constexpr auto callStatusNames =
    enumNames<CallStatus>("done", "failed", "cancelled", "discarded", "schema_error");

/// Tokens as the provider counted them.
struct TokenCounts {
    qint64 input = 0;      ///< The whole prompt, including the two parts below.
    qint64 cached = 0;     ///< Read from the provider's cache.
    qint64 cacheWrite = 0; ///< Written to it.
    qint64 output = 0;

    TokenCounts &operator+=(const TokenCounts &other)
    {
        input += other.input;
        cached += other.cached;
        cacheWrite += other.cacheWrite;
        output += other.output;
        return *this;
    }

    friend bool operator==(const TokenCounts &, const TokenCounts &) = default;
};

/// How much of a prompt one of its parts takes.
struct PartSize {
    QString name;
    qint64 characters = 0;
    qint64 tokens = 0; ///< An estimate: providers count only the whole.

    friend bool operator==(const PartSize &, const PartSize &) = default;
};

/// What a prompt left out of a conversation, to stay within its budget.
struct Truncation {
    int turnsLeftOut = 0;
    qint64 tokensSaved = 0; ///< Estimated, against sending every turn whole.

    friend bool operator==(const Truncation &, const Truncation &) = default;
};

/// One attempt at one request. What the provider did not report is absent, never zero.
struct CallRecord {
    QString runId;
    QString requestId; ///< Shared by the attempts at one request.
    QString purpose;
    Provider provider = Provider::Builtin;
    QString model;
    int attempt = 1;

    QDateTime started;    ///< When it was sent, which is after any wait in Stet's own queue.
    QDateTime firstToken; ///< Invalid if none came.
    QDateTime ended;
    CallStatus status = CallStatus::Done;
    QString error;

    std::optional<TokenCounts> tokens;
    bool isOutputCounted = false; ///< A stream that ends early may have counted only the prompt.
    bool isCacheCounted = true;   ///< Some local servers reuse a prompt without saying how much of it.
    QList<PartSize> parts;
    std::optional<Truncation> truncation;
    std::optional<double> cost;        ///< In US dollars.
    std::optional<double> cacheSaving; ///< Against the same call without a cache; negative for a write.

    /// The writer's words. Whoever stores a record leaves these out unless asked to keep them.
    QString prompt;
    QString reply;

    friend bool operator==(const CallRecord &, const CallRecord &) = default;
};

} // namespace stet
