#include "text/tokens.h"

#include "text/characters.h"

namespace stet {
namespace {

qsizetype endOfSpace(QStringView text, qsizetype position)
{
    bool atLineStart = position == 0;
    for (; position < text.size() && (text[position].isSpace() || (atLineStart && text[position] == u'>'));
         ++position)
        atLineStart = atLineStart || text[position] == u'\n';
    return position;
}

Token wordAt(QStringView text, qsizetype start)
{
    const auto isInside = [text](qsizetype position) {
        const char32_t c = codePointAt(text, position);
        return splitsWord(text, position) || QChar::isMark(c);
    };
    qsizetype end = start;
    do
        end += unitCount(codePointAt(text, end));
    while (isInside(end));
    const Range range{start, end};
    return {.range = range,
            .key = range.of(text).toString().normalized(QString::NormalizationForm_C),
            .isWord = true};
}

Token punctuationAt(QStringView text, qsizetype start)
{
    const char32_t folded = foldPunctuation(codePointAt(text, start));
    qsizetype end = start + 1;
    if (folded == U'-') {
        while (foldPunctuation(codePointAt(text, end)) == U'-')
            ++end;
        return {.range = {start, end}, .key = "-"};
    }
    for (const QStringView ellipsis : {u"[...]", u"[…]", u"(...)", u"(…)", u". . .", u"...", u"……", u"…"}) {
        if (text.sliced(start).startsWith(ellipsis))
            return {.range = {start, start + ellipsis.size()}, .key = "…"};
    }
    const bool isSymbol = folded >= 0x80; // An emoji can run to many code points.
    end = isSymbol ? snapToGraphemes(text, {start, end}).end : end;
    return {.range = {start, end},
            .key = isSymbol ? Range{start, end}.of(text).toString() : QString(QChar(folded))};
}

/// Asterisks may be the words themselves, as in "d***", "f*ck" and "2*3". Tags inside a word, as in
/// `H<sub>2</sub>O`, are part of its spelling too.
bool isSpelling(QStringView text, const InlineMark &mark)
{
    if (mark.kind != InlineMark::Kind::Style)
        return false;
    const auto joins = [](char32_t c) { return isWordCharacter(c) && !isUnspaced(c); };
    const bool blanksOut = mark.partner < 0 && mark.range.length() > 2 && text[mark.range.start] != u'<';
    return joins(codePointBefore(text, mark.range.start))
           && (blanksOut || joins(codePointAt(text, mark.range.end)));
}

/// An aside clings to the word before it, unless it leads into the word after it.
void takeInSpace(QStringView text, qsizetype earliest, InlineMark &aside)
{
    qsizetype start = aside.range.start;
    while (start > earliest && text[start - 1].isSpace())
        --start;
    qsizetype end = aside.range.end;
    while (codePointAt(text, end) == U' ')
        ++end;
    const bool startsLine = start == 0 || Range{start, aside.range.start}.of(text).contains(u'\n');
    const bool touchesNext = start < aside.range.start && isWordCharacter(codePointAt(text, aside.range.end));
    if (touchesNext || (startsLine && end < text.size() && text[end] != u'\n')) {
        aside.side = InlineMark::Side::Opens;
        aside.range.end = end;
    } else {
        aside.range.start = start;
    }
}

std::vector<InlineMark> marksOf(QStringView text)
{
    const std::vector<InlineMark> found = findInlineMarks(text);
    std::vector<InlineMark> marks;
    std::vector<qsizetype> newIndexes;
    for (InlineMark mark : found) {
        newIndexes.push_back(std::ssize(marks));
        if (isSpelling(text, mark) || (mark.partner >= 0 && isSpelling(text, found[mark.partner])))
            continue;
        if (mark.isAside())
            takeInSpace(text, marks.empty() ? 0 : marks.back().range.end, mark);
        marks.push_back(mark);
    }
    for (InlineMark &mark : marks)
        mark.partner = mark.partner < 0 ? -1 : newIndexes[mark.partner];
    return marks;
}

} // namespace

Tokens::Tokens(QStringView source) : text(source), marks(marksOf(source))
{
    auto mark = marks.begin();
    Range space;
    for (qsizetype i = 0; i < text.size();) {
        if (mark != marks.end() && mark->range.start <= i) {
            i = std::max(i, mark++->range.end);
        } else if (const qsizetype end = endOfSpace(text, i); end > i) {
            space = {i, end};
            i = end;
        } else {
            Token token = isWordCharacter(codePointAt(text, i)) ? wordAt(text, i) : punctuationAt(text, i);
            token.space = space.isEmpty() ? Range{i, i} : space;
            space = {};
            i = token.range.end;
            list.push_back(std::move(token));
        }
    }
}

QStringList Tokens::keys() const
{
    QStringList all;
    all.reserve(size());
    for (const Token &token : list)
        all.append(token.key);
    return all;
}

qsizetype Tokens::indexFrom(qsizetype position) const
{
    return std::ranges::lower_bound(list, position, {}, [](const Token &token) { return token.range.start; })
           - list.begin();
}

Range Tokens::within(Range range) const
{
    const qsizetype first = indexFrom(range.start);
    return {first > 0 && list[first - 1].range.overlaps(range) ? first - 1 : first, indexFrom(range.end)};
}

Spacing spacingOf(QStringView space)
{
    if (space.isEmpty())
        return Spacing::None;
    const qsizetype breaks = space.count(u'\n');
    if (breaks == 0)
        return Spacing::Space;
    return breaks == 1 ? Spacing::LineBreak : Spacing::ParagraphBreak;
}

} // namespace stet
