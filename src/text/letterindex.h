#pragma once

#include "text/foldedtext.h"

#include <span>

namespace stet {

/// A folded text with the places of every run of four letters, so that finding a phrase costs as much
/// as its rarest run and not as much as the book.
class LetterIndex {
public:
    static constexpr qsizetype gramLength = 4;

    explicit LetterIndex(QString source);

    [[nodiscard]] const FoldedText &text() const { return m_text; }

    /// Every place where `letters` stand as whole words, in order.
    [[nodiscard]] std::vector<Range> findWords(QStringView letters) const;

    /// Where the gram that `letters` begins with may start, in order. Grams can share a list.
    [[nodiscard]] std::span<const quint32> placesOf(QStringView letters) const;

private:
    [[nodiscard]] size_t bucketOf(const char16_t *gram) const;

    FoldedText m_text;
    int m_bucketBits = 0;
    std::vector<quint32> m_bucketStarts;
    std::vector<quint32> m_places;
};

} // namespace stet
