#pragma once

#include "llm/request.h"

namespace stet {

/// A format for a portable schema. Where the server can enforce it, every free string and every list is also
/// bounded, since a small model may otherwise write on until its output limit.
[[nodiscard]] inline ReplyFormat boundedFormat(const QString &schema, qint64 longestString, int mostItems = 0)
{
    const QString portable = schema.simplified();
    QString tight = portable;
    tight.replace(R"("type": "string"})",
                  QString(R"("type": "string", "maxLength": %1})").arg(longestString));
    tight.replace(R"("type": "array",)", QString(R"("type": "array", "maxItems": %1,)").arg(mostItems));
    return {.schema = portable.toUtf8(), .tightSchema = tight.toUtf8()};
}

} // namespace stet
