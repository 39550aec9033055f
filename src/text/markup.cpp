#include "text/markup.h"

#include "text/characters.h"

#include <array>
#include <optional>

namespace stet {
namespace {

using Side = InlineMark::Side;

/// Bounds every look-ahead, which keeps the scan linear on text full of stray brackets.
constexpr qsizetype longestMark = 500;

qsizetype lengthThrough(QStringView rest, QChar opener, QChar closer)
{
    int depth = 0;
    for (qsizetype i = 0; i < rest.size() && rest[i] != u'\n'; ++i) {
        if (rest[i] == opener)
            ++depth;
        else if (rest[i] == closer && --depth == 0)
            return i + 1;
    }
    return 0;
}

QStringView tagName(QStringView tag)
{
    tag = tag.sliced(tag.startsWith(u"</") ? 2 : 1);
    return tag.first(std::ranges::find_if_not(tag, [](QChar c) { return c.isLetter(); }) - tag.begin());
}

qsizetype htmlTagLength(QStringView rest)
{
    static constexpr std::array<QStringView, 14> names{u"a",      u"b",   u"br",  u"cite", u"del",
                                                       u"em",     u"i",   u"s",   u"span", u"small",
                                                       u"strong", u"sub", u"sup", u"u"};
    return std::ranges::find(names, tagName(rest)) == names.end() ? 0 : lengthThrough(rest, u'<', u'>');
}

std::optional<InlineMark> emphasisAt(QStringView text, qsizetype position)
{
    const QChar c = text[position];
    Range run{position, position};
    while (run.end < text.size() && text[run.end] == c)
        ++run.end;
    const char32_t before = codePointBefore(text, run.start);
    const char32_t after = codePointAt(text, run.end);
    const auto isOpen = [](char32_t side) { return side == 0 || QChar::isSpace(side); };
    const bool insideWord = isWordCharacter(before) && isWordCharacter(after);
    if (before == char32_t(c.unicode()) || before == U'\\' || (isOpen(before) && isOpen(after))
        || (c == u'_' && insideWord) || (c == u'~' && run.length() != 2))
        return {};
    const bool opens = !isOpen(after) && (isOpen(before) || isWordCharacter(after));
    return InlineMark{run, opens ? Side::Opens : Side::Closes};
}

qsizetype linkOpenerLength(QStringView text, qsizetype position)
{
    const qsizetype bracket = text[position] == u'!' ? position + 1 : position;
    if (codePointAt(text, bracket) != U'[')
        return 0;
    const qsizetype close = text.mid(bracket, longestMark).indexOf(u']');
    return close > 0 && letteredMarkLength(text, bracket + close) > 0 ? bracket + 1 - position : 0;
}

std::optional<InlineMark> markAt(QStringView text, qsizetype position)
{
    const QChar c = text[position];
    if (QStringView(u"*_`~").contains(c))
        return emphasisAt(text, position);
    if (const qsizetype length = letteredMarkLength(text, position)) {
        const bool opens = c == u'<' && text[position + 1] != u'/';
        return InlineMark{{position, position + length}, opens ? Side::Opens : Side::Closes};
    }
    if (const qsizetype length = linkOpenerLength(text, position))
        return InlineMark{{position, position + length}, Side::Opens};
    return {};
}

bool pairsWith(QStringView opener, QStringView closer)
{
    if (closer.startsWith(u']'))
        return opener.endsWith(u'[');
    if (closer.startsWith(u'<'))
        return opener.startsWith(u'<') && tagName(opener) == tagName(closer);
    return opener == closer && !closer.startsWith(u'[');
}

} // namespace

qsizetype letteredMarkLength(QStringView text, qsizetype position)
{
    const QStringView rest = text.mid(position, longestMark);
    if (rest.startsWith(u"[^"))
        return lengthThrough(rest, u'[', u']');
    if (rest.startsWith(u'<'))
        return htmlTagLength(rest);
    qsizetype target = 0;
    if (rest.startsWith(u"]("))
        target = lengthThrough(rest.sliced(1), u'(', u')');
    else if (rest.startsWith(u"][") && !rest.startsWith(u"][^"))
        target = lengthThrough(rest.sliced(1), u'[', u']');
    return target > 0 ? target + 1 : 0;
}

std::vector<InlineMark> findInlineMarks(QStringView text)
{
    constexpr size_t deepestNesting = 8;
    std::vector<InlineMark> marks;
    std::vector<qsizetype> open;
    for (qsizetype i = 0; i < text.size();) {
        std::optional<InlineMark> mark = markAt(text, i);
        if (!mark) {
            ++i;
            continue;
        }
        i = mark->range.end;
        const auto opener = std::find_if(open.rbegin(), open.rend(), [&](qsizetype index) {
            return pairsWith(marks[index].range.of(text), mark->range.of(text));
        });
        const bool mayClose =
            mark->side == Side::Closes || isWordCharacter(codePointBefore(text, mark->range.start));
        if (mayClose && opener != open.rend()) {
            mark->side = Side::Closes;
            mark->partner = *opener;
            marks[*opener].partner = std::ssize(marks);
            open.erase(opener.base() - 1, open.end());
        } else if (mark->side == Side::Opens) {
            if (open.size() == deepestNesting)
                open.erase(open.begin());
            open.push_back(std::ssize(marks));
        }
        marks.push_back(*mark);
    }
    return marks;
}

} // namespace stet
