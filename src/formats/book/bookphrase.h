#pragma once

#include <QString>

namespace stet {

/// Words that an export adds to a book. Its readers see them, so they are in its language and not the
/// interface's.
enum class BookPhrase {
    Contents,
    TitlePage,
    Cover,
    Byline, ///< With `%1` for the name.
    Length, ///< With `%1` for the number of words.
    End,
};

[[nodiscard]] QString phraseIn(const QString &language, BookPhrase phrase);

} // namespace stet
