#include "text/letterindex.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace stet {

LetterIndex::LetterIndex(QString source)
    : m_text(std::move(source)), m_bucketBits(std::clamp(int(std::bit_width(size_t(m_text.size()))), 4, 17))
{
    const char16_t *letters = m_text.letters().utf16();
    const qsizetype grams = std::max<qsizetype>(0, m_text.size() - gramLength + 1);

    // A counting sort. Filling from the back leaves each entry at its bucket's start.
    m_bucketStarts.assign((size_t(1) << m_bucketBits) + 1, 0);
    for (qsizetype i = 0; i < grams; ++i)
        ++m_bucketStarts[bucketOf(letters + i)];
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    m_places.resize(grams);
    for (qsizetype i = grams - 1; i >= 0; --i)
        m_places[--m_bucketStarts[bucketOf(letters + i)]] = quint32(i);
}

std::vector<Range> LetterIndex::findWords(QStringView letters) const
{
    const QStringView all = m_text.letters();
    std::vector<Range> found;
    const auto consider = [&](qsizetype start) {
        const Range place{start, start + letters.size()};
        if (wholeOf(all).contains(place) && m_text.isWordBoundary(place.start)
            && m_text.isWordBoundary(place.end) && place.of(all) == letters)
            found.push_back(place);
    };
    if (letters.isEmpty())
        return found;
    if (letters.size() < gramLength) {
        for (qsizetype i = all.indexOf(letters[0]); i >= 0; i = all.indexOf(letters[0], i + 1))
            consider(i);
        return found;
    }
    qsizetype rarest = 0;
    for (qsizetype i = 1; i + gramLength <= letters.size(); ++i) {
        if (placesOf(letters.sliced(i)).size() < placesOf(letters.sliced(rarest)).size())
            rarest = i;
    }
    for (const quint32 place : placesOf(letters.sliced(rarest)))
        consider(qsizetype(place) - rarest);
    return found;
}

std::span<const quint32> LetterIndex::placesOf(QStringView letters) const
{
    Q_ASSERT(letters.size() >= gramLength);
    const size_t bucket = bucketOf(letters.utf16());
    return std::span(m_places).subspan(m_bucketStarts[bucket],
                                       m_bucketStarts[bucket + 1] - m_bucketStarts[bucket]);
}

size_t LetterIndex::bucketOf(const char16_t *gram) const
{
    quint64 packed = 0;
    static_assert(sizeof packed == gramLength * sizeof *gram);
    std::memcpy(&packed, gram, sizeof packed);
    constexpr quint64 goldenRatio = 0x9E3779B97F4A7C15; // Fibonacci hashing.
    return ((packed ^ (packed >> 29)) * goldenRatio) >> (64 - m_bucketBits);
}

} // namespace stet
