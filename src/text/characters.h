#pragma once

#include "text/range.h"

namespace stet {

/// The code point that starts at `position`, or 0 outside the text.
[[nodiscard]] inline char32_t codePointAt(QStringView text, qsizetype position)
{
    if (position < 0 || position >= text.size())
        return 0;
    const QChar unit = text[position];
    if (unit.isHighSurrogate() && position + 1 < text.size() && text[position + 1].isLowSurrogate())
        return QChar::surrogateToUcs4(unit, text[position + 1]);
    return unit.unicode();
}

/// The code point that ends at `position`, or 0 at the start of the text.
[[nodiscard]] char32_t codePointBefore(QStringView text, qsizetype position);

[[nodiscard]] constexpr qsizetype unitCount(char32_t c)
{
    return QChar::requiresSurrogates(c) ? 2 : 1;
}

/// A letter, a digit, or a mark that belongs to one.
[[nodiscard]] inline bool isWordCharacter(char32_t c)
{
    return QChar::isLetterOrNumber(c) || (c >= 0x300 && QChar::isMark(c));
}

/// Of a script that puts no spaces between words, such as Chinese, Japanese or Thai.
[[nodiscard]] bool isUnspaced(char32_t c);

/// Whether `position` lies between two letters of one word. In unspaced scripts it never does.
[[nodiscard]] bool splitsWord(QStringView text, qsizetype position);

/// One form for each kind of mark that keyboards and models write in several: `'` for every quotation
/// mark and apostrophe, `-` for every dash, and ASCII for full-width punctuation.
[[nodiscard]] char32_t foldPunctuation(char32_t c);

/// The smallest range around `range` that splits no grapheme.
[[nodiscard]] Range snapToGraphemes(QStringView text, Range range);

/// `range` without white space at its ends.
[[nodiscard]] Range trimRange(QStringView text, Range range);

/// The whole lines that `range` touches, without the last one's line break.
[[nodiscard]] Range linesAround(QStringView text, Range range);

/// From `start` to the end of its line, without the line break.
[[nodiscard]] Range lineFrom(QStringView text, qsizetype start);

/// Whether so many characters stand with no space between them that Qt would take quadratic time to wrap
/// them at word boundaries.
[[nodiscard]] bool hasUnbrokenRun(QStringView text);

/// `text` on one line, cut short with an ellipsis if it is longer than `longest`.
[[nodiscard]] QString abridged(const QString &text, qsizetype longest);

} // namespace stet
