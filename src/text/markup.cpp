#include "text/markup.h"

#include "text/characters.h"

#include <array>
#include <optional>

namespace stet {
namespace {

using Side = InlineMark::Side;
using Kind = InlineMark::Kind;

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
    const bool followsOpener = std::u32string_view(U"([—“‘").find(before) != std::u32string_view::npos;
    const bool opens =
        !isOpen(after)
        && (isOpen(before) || isWordCharacter(after) || (followsOpener && (after == U'“' || after == U'‘')));
    return InlineMark{run, opens ? Side::Opens : Side::Closes};
}

bool opensLink(QStringView text, qsizetype position)
{
    const qsizetype close = text[position] == u'[' ? text.mid(position, longestMark).indexOf(u']') : -1;
    return close > 0 && letteredMarkLength(text, position + close) > 0;
}

qsizetype commentLength(QStringView text, qsizetype position)
{
    constexpr qsizetype longestComment = 2000;
    static constexpr std::array<std::pair<QStringView, QStringView>, 4> delimiters{
        {{u"%%", u"%%"}, {u"<!--", u"-->"}, {u"{>>", u"<<}"}, {u"/*", u"*/"}}};
    const QStringView rest = text.mid(position, longestComment);
    for (const auto &[opener, closer] : delimiters) {
        const qsizetype end = rest.startsWith(opener) ? rest.indexOf(closer, opener.size()) : -1;
        if (end > 0 && !rest.first(end).contains(u"\n\n"))
            return end + closer.size();
    }
    return 0;
}

/// Pandoc's, such as `[@lund2004]` or `[see @lund2004, p. 3]`.
qsizetype citationLength(QStringView text, qsizetype position)
{
    if (text[position] != u'[')
        return 0;
    const QStringView rest = text.mid(position, longestMark);
    const QStringView inside = rest.first(rest.indexOf(u']') + 1);
    const qsizetype key = inside.indexOf(u'@');
    const bool cites =
        key > 0 && QStringView(u"[ -\n").contains(inside[key - 1]) && inside.lastIndexOf(u'[') == 0;
    return cites && codePointAt(rest, inside.size()) != U'(' ? inside.size() : 0;
}

std::optional<InlineMark> asideAt(QStringView text, qsizetype position)
{
    const auto aside = [position](qsizetype length, Kind kind) {
        return InlineMark{.range = {position, position + length}, .side = Side::Closes, .kind = kind};
    };
    const QStringView rest = text.mid(position, longestMark);
    if (const qsizetype length = commentLength(text, position))
        return aside(length, Kind::Comment);
    if (const qsizetype length =
            rest.startsWith(u"[^") ? lengthThrough(rest, u'[', u']') : citationLength(text, position))
        return aside(length, Kind::Reference);
    const bool isPicture = rest.startsWith(u"![");
    const qsizetype length = isPicture || rest.startsWith(u"^[") ? lengthThrough(rest, u'[', u']') : 0;
    if (length == 0)
        return {};
    if (!isPicture)
        return aside(length, Kind::Reference);
    if (const qsizetype target = letteredMarkLength(text, position + length - 1))
        return aside(length - 1 + target, Kind::Picture);
    return {};
}

/// The opening of `[[Page]]` or `[[Page|words]]`, up to its words, or its end.
std::optional<InlineMark> wikiMarkAt(QStringView text, qsizetype position)
{
    const QStringView rest = text.mid(position, longestMark);
    if (rest.startsWith(u"[[") && rest.contains(u"]]")) {
        const qsizetype bar = rest.first(rest.indexOf(u"]]")).indexOf(u'|');
        return InlineMark{.range = {position, position + (bar < 0 ? 2 : bar + 1)}, .kind = Kind::WikiLink};
    }
    if (!rest.startsWith(u"]]"))
        return {};
    const QStringView head = text.first(position).right(longestMark - 2);
    if (head.lastIndexOf(u"[[") <= head.lastIndexOf(u"]]"))
        return {};
    return InlineMark{.range = {position, position + 2}, .side = Side::Closes, .kind = Kind::WikiLink};
}

std::optional<InlineMark> markAt(QStringView text, qsizetype position)
{
    const QChar c = text[position];
    if (QStringView(u"*_`~").contains(c))
        return emphasisAt(text, position);
    if (!QStringView(u"[]<!^%{/").contains(c))
        return {};
    if (const auto aside = asideAt(text, position))
        return aside;
    if (const auto wiki = wikiMarkAt(text, position))
        return wiki;
    if (const qsizetype length = letteredMarkLength(text, position)) {
        const bool opens = c == u'<' && text[position + 1] != u'/';
        return InlineMark{.range = {position, position + length},
                          .side = opens ? Side::Opens : Side::Closes,
                          .kind = c == u'<' ? Kind::Style : Kind::Link};
    }
    if (opensLink(text, position))
        return InlineMark{.range = {position, position + 1}, .kind = Kind::Link};
    return {};
}

bool pairsWith(QStringView opener, QStringView closer)
{
    if (closer.startsWith(u']'))
        return opener.startsWith(u'[') && opener.startsWith(u"[[") == (closer == u"]]");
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

qsizetype remarkLength(QStringView text, qsizetype position)
{
    return std::max(commentLength(text, position), citationLength(text, position));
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
            return !mark->isAside() && pairsWith(marks[index].range.of(text), mark->range.of(text));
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
