#include "text/comments.h"

#include "text/characters.h"
#include "text/markfinder.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace stet {
namespace {

qsizetype repeatsAtStart(QStringView text)
{
    return std::ranges::find_if(text, [=](QChar c) { return c != text.front(); }) - text.begin();
}

QStringView withoutLeading(QStringView line, QStringView signs)
{
    return {std::ranges::find_if_not(line, [=](QChar c) { return signs.contains(c); }), line.end()};
}

/// The backticks or tildes with which `line` opens a block of code, also in a quotation or a list.
QStringView fenceOf(QStringView line)
{
    line = withoutLeading(line, u" \t>-");
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    const QStringView fence = line.first(repeatsAtStart(line));
    return fence.front() == u'`' && line.sliced(fence.size()).contains(u'`') ? QStringView() : fence;
}

class CommentScanner {
public:
    explicit CommentScanner(QStringView text) : m_text(text) {}

    CommentScan scan()
    {
        for (qsizetype at = 0; at < m_text.size();) {
            if (at == 0 || m_text[at - 1] == u'\n') {
                m_lineStart = at;
                if (const auto end = readWholeLines(at)) {
                    at = *end;
                    continue;
                }
            }
            at = readAt(at);
        }
        return std::move(m_found);
    }

private:
    std::optional<qsizetype> readWholeLines(qsizetype start)
    {
        static const QRegularExpression unusedLink(R"(^\[(?://|comment)\]: *(?:#|<>) +["'(])");
        const Range line = lineFrom(m_text, start);
        const QStringView text = line.of(m_text);
        if (text.startsWith(u'[') && text.left(40).toString().contains(unusedLink))
            return m_found.comments.emplaceBack(line).end;
        const QStringView fence = fenceOf(text);
        if (fence.isEmpty())
            return {};
        if (const auto end = endOfFenced(line, fence))
            return m_found.code.emplaceBack(Range{start, *end}).end;
        return {};
    }

    /// A fence that is left open makes no code of the comments below it.
    std::optional<qsizetype> endOfFenced(Range line, QStringView fence)
    {
        if (m_hasOpenFence || isTildeBreak(m_text, line))
            return {};
        while (line.end < m_text.size()) {
            line = lineFrom(m_text, line.end + 1);
            const QStringView closer = withoutLeading(line.of(m_text), u" \t>").trimmed();
            if (closer.startsWith(fence) && repeatsAtStart(closer) == closer.size())
                return line.end;
        }
        m_hasOpenFence = true;
        return {};
    }

    /// Returns where to read on.
    qsizetype readAt(qsizetype at)
    {
        const QStringView rest = m_text.sliced(at);
        switch (rest.front().unicode()) {
        case u'\\':
            return at + 2;
        case u'`':
            return readCode(at);
        case u'<':
            return rest.startsWith(u"<!--") ? readPair({at, at + 4}, m_htmlOpeners, m_htmlClosers) : at + 1;
        case u'{':
            return rest.startsWith(u"{>>") ? readPair({at, at + 3}, m_criticOpeners, m_criticClosers)
                                           : at + 1;
        case u'%':
            return rest.startsWith(u"%%") && !isInIndentedCode(at) ? readPercents(at) : at + 1;
        default:
            return at + 1;
        }
    }

    /// Code may run on to the next line, unless that would have a stray backtick lay a comment open.
    qsizetype readCode(qsizetype start)
    {
        constexpr qsizetype longestCode = 1000;
        const QStringView rest = m_text.mid(start, longestCode);
        const qsizetype ticks = repeatsAtStart(rest);
        qsizetype close = rest.indexOf(u'`', ticks);
        while (close >= 0 && repeatsAtStart(rest.sliced(close)) != ticks)
            close = rest.indexOf(u'`', close + repeatsAtStart(rest.sliced(close)));
        if (close < 0)
            return start + ticks;
        const QStringView code = rest.first(close + ticks);
        const bool mayHoldComment = code.contains(u"%%") || code.contains(u"<!--") || code.contains(u"{>>");
        if (code.count(u'\n') > (mayHoldComment ? 0 : 1))
            return start + ticks;
        return m_found.code.emplaceBack(wholeOf(code).shifted(start)).end;
    }

    /// One that is left open must not hide all the text up to the end of a later paragraph's.
    qsizetype readPair(Range opener, MarkFinder &openers, MarkFinder &closers)
    {
        constexpr qsizetype closerLength = 3;
        const qsizetype close = closers.from(opener.end - 2);
        const bool isClosed = close < m_text.size()
                              && (close < openers.from(opener.end) || close < m_blankLines.from(opener.end));
        if (!isClosed)
            return m_found.unclosed.emplaceBack(opener).end;
        return m_found.comments.emplaceBack(Range{opener.start, close + closerLength}).end;
    }

    /// As in `    x <- a %% b`.
    [[nodiscard]] bool isInIndentedCode(qsizetype at) const
    {
        constexpr qsizetype longestLine = 200;
        if (at - m_lineStart > longestLine)
            return false;
        const QStringView line = Range{m_lineStart, at + 2}.of(m_text);
        const QStringView before = line.first(line.indexOf(u"%%"));
        return (before.startsWith(u"    ") || before.startsWith(u'\t'))
               && (before.contains(u" = ") || before.contains(u" <- ")) && !before.contains(u"<!--");
    }

    qsizetype readPercents(qsizetype start)
    {
        const qsizetype close = m_percents.from(start + 2);
        const qsizetype lineEnd = m_lineEnds.from(start);
        const bool isClosed = close < m_text.size();
        const bool followsNumber = QChar::isDigit(codePointBefore(m_text, start));
        if (!isClosed || close > lineEnd) {
            const bool mayBeLine = Range{m_lineStart, start}.of(m_text).trimmed().isEmpty()
                                   && !Range{start + 2, lineEnd}.of(m_text).trimmed().isEmpty();
            if (mayBeLine && (!isClosed || opensAnother(close)))
                return m_found.comments.emplaceBack(Range{start, lineEnd}).end;
            if (!isClosed || (followsNumber && opensAnother(close)))
                return m_found.unclosed.emplaceBack(Range{start, start + 2}).end;
        }
        return m_found.comments.emplaceBack(Range{start, close + 2}).end;
    }

    /// Whether the `%%` at `mark` looks more like the start of a comment than the end of one.
    [[nodiscard]] bool opensAnother(qsizetype mark) const
    {
        const Range line = linesAround(m_text, {mark, mark});
        const QStringView text = line.of(m_text).trimmed();
        if (text == u"%%")
            return m_text.first(line.start).endsWith(u"\n\n") && line.end + 1 < m_text.size()
                   && m_text[line.end + 1] != u'\n';
        return text.startsWith(u"%%") || text.count(u"%%") % 2 == 0;
    }

    QStringView m_text;
    CommentScan m_found;
    qsizetype m_lineStart = 0;
    bool m_hasOpenFence = false;
    MarkFinder m_htmlOpeners{m_text, u"<!--"};
    MarkFinder m_htmlClosers{m_text, u"-->"};
    MarkFinder m_criticOpeners{m_text, u"{>>"};
    MarkFinder m_criticClosers{m_text, u"<<}"};
    MarkFinder m_percents{m_text, u"%%"};
    MarkFinder m_lineEnds{m_text, u"\n"};
    MarkFinder m_blankLines{m_text, u"\n\n"};
};

} // namespace

bool isTildeBreak(QStringView text, Range line)
{
    const QStringView signs = line.of(text).trimmed();
    return signs.startsWith(u"~~~") && repeatsAtStart(signs) == signs.size()
           && (line.start == 0 || text.first(line.start).endsWith(u"\n\n"))
           && text.sliced(line.end).startsWith(u"\n\n");
}

CommentScan scanForComments(QStringView text)
{
    return CommentScanner(text).scan();
}

} // namespace stet
