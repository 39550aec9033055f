#include "files/encodings.h"

#include "base/resource.h"
#include "base/tr.h"

#include <uchardet.h>

#include <memory>

namespace stet {
namespace {

constexpr qsizetype sampleSize = 64 * 1024;

bool isHighByte(char c)
{
    return uchar(c) >= 0x80;
}

/// The length of the well-formed UTF-8 sequence of several bytes at the start of `bytes`, or 0.
qsizetype sequenceLength(QByteArrayView bytes)
{
    const auto lead = uchar(bytes.front());
    const qsizetype length = 2 + int(lead >= 0xE0) + int(lead >= 0xF0);
    return lead >= 0xC2 && length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

QString otherFormat(QByteArrayView bytes)
{
    if (bytes.startsWith("PK\x03\x04"))
        return Tr::tr("It is a ZIP archive, as Word and OpenDocument files are, not text.");
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Tr::tr("It is an old or encrypted Word file, not text.");
    if (bytes.startsWith("%PDF-"))
        return Tr::tr("It is a PDF, not text.");
    return {};
}

bool looksBinary(QByteArrayView sample)
{
    const auto controls = std::ranges::count_if(
        sample, [](char c) { return uchar(c) < 0x20 && !QByteArrayView("\t\n\v\f\r\x1A\x1B").contains(c); });
    return controls * (sample.contains('\0') ? 100 : 20) > sample.size();
}

/// Without a mark, UTF-16 shows in the high bytes of its letters, which are small and stand on one side.
QByteArray unmarkedUtf16(QByteArrayView sample)
{
    std::array<qsizetype, 2> small{};
    for (qsizetype i = 0; i < sample.size(); ++i)
        small[i % 2] += uchar(sample[i]) < 0x08;
    const auto isHighSide = [&](size_t side) {
        return small[side] * 4 > sample.size() && small[1 - side] * 20 <= small[side];
    };
    if (sample.size() < 4 || !(isHighSide(0) || isHighSide(1)))
        return {};
    return isHighSide(1) ? "UTF-16LE" : "UTF-16BE";
}

/// UTF-8 into which another program has pasted a few bytes of its own, or which was cut short.
bool isMostlyUtf8(QByteArrayView bytes)
{
    const qsizetype stray = findStrayBytes(bytes, utf8.toByteArray()).size();
    return stray == 0 || std::ranges::count_if(bytes, isHighByte) >= 3 * stray;
}

QByteArray legacyGuess(QByteArrayView bytes)
{
    // A few accents among plain letters are too little for statistics, and are nearly always Western.
    const auto high = std::ranges::count_if(bytes, isHighByte);
    const auto crowded = std::ranges::search_n(bytes, 4, true, {}, isHighByte);
    if (high < 32 && crowded.empty())
        return {};
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    const QByteArrayView sample = bytes.sliced(std::ranges::find_if(bytes, isHighByte) - bytes.begin());
    uchardet_handle_data(detector.get(), sample.data(), size_t(std::min(sample.size(), 4 * sampleSize)));
    uchardet_data_end(detector.get());
    const QByteArray name = QByteArray(uchardet_get_charset(detector.get())).toLower();
    if (name == "iso-8859-1" || name == "ascii" || name == "utf-8")
        return {};
    const QByteArrayList known = availableEncodings();
    const auto listed =
        std::ranges::find_if(known, [&](const QByteArray &each) { return each.toLower() == name; });
    return listed == known.end() ? name : *listed;
}

} // namespace

QByteArrayList availableEncodings()
{
    QByteArrayList names;
    for (const QString &line : resourceLines("lists/encodings.txt"))
        names.append(line.toLatin1());
    return names;
}

QByteArray byteOrderMark(const QByteArray &encoding)
{
    return encoding.startsWith("UTF-") ? encodeString(u"\uFEFF", encoding) : QByteArray();
}

Result<QByteArrayList> guessEncodings(QByteArrayView bytes)
{
    for (const QByteArray &encoding :
         QByteArrayList{"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
        if (bytes.startsWith(byteOrderMark(encoding)))
            return QByteArrayList{encoding};
    }
    const QString remedy = Tr::tr("Save it as plain text or Markdown first.");
    if (const QString format = otherFormat(bytes); !format.isEmpty())
        return fail(ErrorCode::BadInput, format, remedy);
    const QByteArrayView sample = bytes.first(std::min(bytes.size(), sampleSize));
    if (looksBinary(sample)) {
        if (const QByteArray wide = unmarkedUtf16(sample); !wide.isEmpty())
            return QByteArrayList{wide};
        return fail(ErrorCode::BadInput, Tr::tr("It is a binary file, not text."), remedy);
    }
    if (isMostlyUtf8(bytes))
        return QByteArrayList{utf8.toByteArray()};
    // The last gives every byte a character, so it always fits.
    QByteArrayList guesses{legacyGuess(bytes), "windows-1252", "ISO-8859-1"};
    guesses.removeAll(QByteArray());
    return guesses;
}

QList<qsizetype> findStrayBytes(QByteArrayView bytes, const QByteArray &encoding)
{
    QList<qsizetype> strays;
    if (encoding.startsWith("UTF-16") && bytes.size() % 2 != 0)
        strays.append(bytes.size() - 1);
    if (encoding != utf8 || bytes.isValidUtf8())
        return strays;
    for (qsizetype i = 0; i < bytes.size();) {
        const qsizetype length = isHighByte(bytes[i]) ? sequenceLength(bytes.sliced(i)) : 1;
        if (length == 0)
            strays.append(i);
        i += std::max(length, qsizetype(1));
    }
    return strays;
}

} // namespace stet
