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
            .key = range.of(text).toString().normalized(QString::NormalizationForm_KC),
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

} // namespace

Tokens::Tokens(QStringView source) : text(source), marks(findInlineMarks(source))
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

Spacing spacingOf(QStringView space)
{
    if (space.isEmpty())
        return Spacing::None;
    return space.count(u'\n') > 1 ? Spacing::ParagraphBreak : Spacing::Space;
}

} // namespace stet
