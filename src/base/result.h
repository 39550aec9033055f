#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <chrono>
#include <optional>

namespace stet {

/// What went wrong, in as much detail as a caller needs to choose its next step.
enum class ErrorCode {
    BadInput,     ///< A file, option or setting cannot be used as it is.
    Stale,        ///< The words have changed since.
    Unencodable,  ///< The file's encoding has no place for a character of the text.
    Conflict,     ///< Another program has changed the file.
    Storage,      ///< The disk or the database refused.
    Unreachable,  ///< No server answers at the address.
    Forbidden,    ///< Stet itself will not send this request.
    BadKey,       ///< The API key is missing or was not accepted.
    NoCredit,     ///< The account has no credit, or has reached its spending limit.
    MissingModel, ///< The server has no such model.
    Rejected,     ///< The server will not serve the request, and asking again will not help.
    Transient,    ///< Asking again may help.
    TooLong,      ///< The prompt does not fit the model's context.
    CutOff,       ///< The reply reached the output limit.
    Refused,      ///< The model declined to answer.
    BadReply,     ///< The reply is malformed or breaks its schema.
};

struct Error {
    ErrorCode code = ErrorCode::BadInput;
    QString message; ///< What happened, as plain text for the writer.
    QString remedy;  ///< What the writer can do about it; may be empty.
    std::optional<std::chrono::milliseconds> retryAfter;

    [[nodiscard]] QString fullText() const;
};

template<typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] tl::unexpected<Error> fail(Error error);
[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, QString message, QString remedy = {});

} // namespace stet
