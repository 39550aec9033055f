#pragma once

#include "formats/docx/readstate.h"

namespace stet::docx {

/// What a paragraph is for, as far as its properties and its words tell.
struct Purpose {
    rich::Format format;
    int number = 1;
    int list = 0;
    QString label;               ///< An automatic number that has to become text.
    bool isOnlyIndented = false; ///< Nothing but its indent makes it a quotation.
};

/// `previous` is the format of the paragraph above. Unless `counts`, the numbering does not move on.
[[nodiscard]] Purpose purposeOf(ParagraphProperties properties, const QString &words,
                                const rich::Format &previous, bool counts, ReadState &state);

} // namespace stet::docx
