#pragma once

#include "base/json.h"
#include "llm/request.h"

namespace stet {

/// One of `resources/schemas/`, by its name without `.json`. Hosted providers take these as they are.
[[nodiscard]] Json loadSchema(const QString &name);

/// With a bound on every free string and every list, for a server that can enforce one. A small model may
/// otherwise write on until its output limit.
[[nodiscard]] Json bounded(Json schema, qint64 longestString, qsizetype mostItems);

/// A named schema, and the same bounded().
[[nodiscard]] ReplyFormat boundedFormat(const QString &name, qint64 longestString, qsizetype mostItems = 0);

/// The schema of a field of an object, or of the objects in a list.
[[nodiscard]] Json &fieldOf(Json &schema, const char *name);

/// The schema of an object with exactly these fields, and of a list of exactly these items.
[[nodiscard]] Json objectSchema(const Json &fields);
[[nodiscard]] Json tupleSchema(const Json &items);

} // namespace stet
