#pragma once

#include "formats/rich/richtext.h"

#include <QMap>

namespace stet::epub {

/// A stretch of a text that a reader opens on a new page.
struct BookFile {
    enum class Kind { TitlePage, Opening, Part, Chapter, Sequel };

    Kind kind = Kind::Chapter; ///< An opening has no heading; a sequel goes on with the file before.
    rich::Paragraphs body;
    QMap<int, rich::Paragraphs> footnotes; ///< By their numbers: those whose first mark is here.
};

/// A file for the title page and for each part and chapter, and more where one would be too long for an
/// e-reader. The outermost headings become level 1.
[[nodiscard]] QList<BookFile> splitIntoFiles(const rich::Text &text);

} // namespace stet::epub
