#include "formats/rtf/rtflexer.h"

#include <QByteArray>

#include <algorithm>
#include <limits>

namespace stet::rtf {
namespace {

bool isLineEnd(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

} // namespace

Token Lexer::next()
{
    takeWhile(isLineEnd);
    if (m_rest.isEmpty())
        return {};
    const QByteArrayView text =
        takeWhile([](char c) { return c != '\\' && c != '{' && c != '}' && !isLineEnd(c); });
    if (!text.isEmpty())
        return {Token::Kind::Text, text};
    const char sign = take(1).front();
    if (sign == '\\')
        return readControl();
    return {sign == '{' ? Token::Kind::Open : Token::Kind::Close};
}

QByteArrayView Lexer::take(qsizetype count)
{
    const QByteArrayView taken = m_rest.first(std::clamp<qsizetype>(count, 0, m_rest.size()));
    m_rest = m_rest.sliced(taken.size());
    return taken;
}

QByteArrayView Lexer::takeWhile(bool (*belongs)(char))
{
    return take(std::ranges::find_if_not(m_rest, belongs) - m_rest.begin());
}

Token Lexer::readControl()
{
    const QByteArrayView word =
        takeWhile([](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
    if (!word.isEmpty()) {
        const std::optional<int> number = readNumber();
        take(int(m_rest.startsWith(' ')));
        return word == "bin" ? Token{Token::Kind::Binary, take(number.value_or(0))}
                             : Token{Token::Kind::Control, word, number};
    }
    const QByteArrayView sign = take(1);
    if (sign == "'") {
        bool isHex = false;
        const int byte = m_rest.first(std::min<qsizetype>(2, m_rest.size())).toInt(&isHex, 16);
        take(isHex ? 2 : 0);
        return {Token::Kind::Byte, {}, isHex && byte >= 0 ? byte : '?'};
    }
    if (sign == "\\" || sign == "{" || sign == "}")
        return {Token::Kind::Byte, {}, sign.front()};
    return {Token::Kind::Control, sign == "\n" || sign == "\r" ? QByteArrayView("par") : sign};
}

std::optional<int> Lexer::readNumber()
{
    const bool isNegative = m_rest.size() > 1 && m_rest[0] == '-' && isDigit(m_rest[1]);
    take(int(isNegative));
    const QByteArrayView digits = takeWhile(isDigit);
    if (digits.isEmpty())
        return {};
    constexpr qint64 largest = std::numeric_limits<int>::max() / 4; // So that a few can be added up.
    qint64 value = 0;
    for (const char digit : digits)
        value = std::min(value * 10 + (digit - '0'), largest);
    return int(isNegative ? -value : value);
}

} // namespace stet::rtf
