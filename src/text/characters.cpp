#include "text/characters.h"

#include <QTextBoundaryFinder>

namespace stet {

char32_t codePointBefore(QStringView text, qsizetype position)
{
    const char32_t pair = codePointAt(text, position - 2);
    if (unitCount(pair) == 2)
        return pair;
    return position > 0 ? text[position - 1].unicode() : 0;
}

bool isUnspaced(char32_t c)
{
    if (c < 0xE00)
        return false;
    switch (QChar::script(c)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return true;
    default:
        return c == U'ー'; // Both kana share it, so Unicode gives it no script.
    }
}

bool splitsWord(QStringView text, qsizetype position)
{
    const auto joins = [](char32_t c) { return isWordCharacter(c) && !isUnspaced(c); };
    const char32_t before = codePointBefore(text, position);
    constexpr char32_t emojiSelector = 0xFE0F; // A mark, but never part of a word.
    return before != emojiSelector && joins(before) && joins(codePointAt(text, position));
}

char32_t foldPunctuation(char32_t c)
{
    constexpr char32_t fullWidthOffset = U'！' - U'!';
    if (c >= U'！' && c <= U'～')
        c -= fullWidthOffset;
    if (std::u32string_view(U"\"'‘’‚‛“”„‟«»‹›「」『』′″´").find(c) != std::u32string_view::npos)
        return U'\'';
    if (QChar::category(c) == QChar::Punctuation_Dash || c == U'−')
        return U'-';
    if (c == U'。')
        return U'.';
    return c == U'、' ? U',' : c;
}

Range snapToGraphemes(QStringView text, Range range)
{
    const auto snap = [text](qsizetype position, bool forward) {
        // Nothing below the combining marks joins its neighbour.
        if (codePointBefore(text, position) < 0x300 && codePointAt(text, position) < 0x300)
            return position;
        constexpr qsizetype longestGrapheme = 64;
        const Range window = Range{position, position}.widened(longestGrapheme).clampedTo(wholeOf(text));
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, window.of(text));
        finder.setPosition(position - window.start);
        if (finder.isAtBoundary())
            return position;
        const qsizetype boundary = forward ? finder.toNextBoundary() : finder.toPreviousBoundary();
        return boundary < 0 ? position : window.start + boundary;
    };
    return {snap(range.start, false), snap(range.end, true)};
}

Range trimRange(QStringView text, Range range)
{
    while (!range.isEmpty() && text[range.start].isSpace())
        ++range.start;
    while (!range.isEmpty() && text[range.end - 1].isSpace())
        --range.end;
    return range;
}

Range lineFrom(QStringView text, qsizetype start)
{
    const qsizetype end = text.indexOf(u'\n', start);
    return {start, end < 0 ? text.size() : end};
}

Range linesAround(QStringView text, Range range)
{
    return {text.first(range.start).lastIndexOf(u'\n') + 1, lineFrom(text, range.end).end};
}

bool hasUnbrokenRun(QStringView text)
{
    constexpr qsizetype longest = 10'000;
    // From the far end of each stretch, which in prose finds a space at once.
    for (qsizetype start = 0; start + longest < text.size();) {
        qsizetype end = start + longest;
        while (end >= start && !text[end].isSpace())
            --end;
        if (end < start)
            return true;
        start = end + 1;
    }
    return false;
}

QString abridged(const QString &text, qsizetype longest)
{
    QString line = text.simplified();
    if (line.size() <= longest)
        return line;
    return line.first(snapToGraphemes(line, {longest, longest}).start).trimmed() + u'…';
}

} // namespace stet
