#pragma once

#include "text/edit.h"

#include <optional>

namespace stet {

/// The mark that the text nearby would have for the straight `"` or `'` just typed before the caret: curly,
/// low, a guillemet, or straight after all. Where it has none to go by, marks curl if `curlsUnasked`.
[[nodiscard]] std::optional<Edit> followQuotationMarks(QStringView text, qsizetype caret, bool curlsUnasked);

/// The dash or ellipsis for the hyphens or dots just typed before the caret.
[[nodiscard]] std::optional<Edit> joinDashesAndDots(QStringView text, qsizetype caret);

} // namespace stet
