#pragma once

#include "text/range.h"

#include <vector>

namespace stet {

/// Words between quotation marks, or after the dash that opens a speech.
struct Speech {
    Range range;          ///< Without the marks.
    bool isClosed = true; ///< One that is not runs on to the next opening mark or the paragraph's end.
};

/// The outermost quotations of one paragraph, in the marks of any language. Apostrophes open none.
[[nodiscard]] std::vector<Speech> findDialogue(QStringView paragraph);

} // namespace stet
