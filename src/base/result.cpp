#include "base/result.h"

namespace stet {

QString Error::fullText() const
{
    return remedy.isEmpty() ? message : message + u' ' + remedy;
}

tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

tl::unexpected<Error> fail(ErrorCode code, QString message, QString remedy)
{
    return fail({.code = code, .message = std::move(message), .remedy = std::move(remedy)});
}

} // namespace stet
