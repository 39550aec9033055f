#pragma once

#include "text/tokens.h"

namespace stet {

/// A pair of marks with the tokens between them, or one mark alone, which has none.
struct MarkSpan {
    InlineMark::Kind kind = InlineMark::Kind::Style;
    QString key;  ///< The same for marks that mean the same, such as `*`, `_` and `<i>`.
    Range tokens; ///< Indexes. A mark alone stands before the token at `tokens.start`.
    Range opener; ///< In the text, and empty if there is none.
    Range closer; ///< Likewise.

    [[nodiscard]] bool isPair() const { return !opener.isEmpty() && !closer.isEmpty(); }
    [[nodiscard]] bool isAside() const { return kind >= InlineMark::Kind::Reference; }

    /// Half of a pair whose other half is missing, as in a quote that begins inside an emphasis.
    [[nodiscard]] bool isStray() const { return !isPair() && !isAside(); }
};

/// In the order of their first marks.
[[nodiscard]] std::vector<MarkSpan> markSpans(const Tokens &tokens);

} // namespace stet
