#include "text/anchoredges.h"

#include "text/characters.h"
#include "text/tokens.h"

#include <ranges>

namespace stet {
namespace {

/// How far from a quote's words its edges can lie.
constexpr qsizetype edgeReach = 200;

/// Walks outwards through both lists of tokens, and returns the last one of the text that matched.
template<typename Iterator>
const Token *lastShared(Iterator text, const Iterator &textEnd, Iterator quoted, const Iterator &quotedEnd)
{
    const Token *last = nullptr;
    for (; text != textEnd && quoted != quotedEnd && text->key == quoted->key; ++text, ++quoted)
        last = &*text;
    return last;
}

Range extendOverPunctuation(QStringView text, Range words, const FoldedText &quote)
{
    const Range quoted = quote.toSource({0, quote.size()});
    const QStringView source = quote.source();
    const Range window = words.widened(edgeReach).clampedTo(linesAround(text, words));

    if (const Tokens lead(source.first(quoted.start)); !lead.list.empty()) {
        const Tokens before(Range{window.start, words.start}.of(text));
        const Token *first =
            lastShared(before.list.rbegin(), before.list.rend(), lead.list.rbegin(), lead.list.rend());
        // A mark that stands off from the words where the quote has it touch them ends the sentence before.
        if (first && (source[quoted.start - 1].isSpace() || !text[words.start - 1].isSpace()))
            words.start = window.start + first->range.start;
    }
    if (const Tokens trail(source.sliced(quoted.end)); !trail.list.empty()) {
        const Tokens after(Range{words.end, window.end}.of(text));
        const Token *last =
            lastShared(after.list.begin(), after.list.end(), trail.list.begin(), trail.list.end());
        if (last && (source[quoted.end].isSpace() || text[words.end] != u' '))
            words.end += last->range.end;
    }
    return words;
}

Range balanceMarkup(QStringView text, Range range)
{
    const Range window = range.widened(edgeReach).clampedTo(linesAround(text, range));
    const std::vector<InlineMark> marks = findInlineMarks(window.of(text));
    range = range.shifted(-window.start);
    const auto holdsPartner = [&](const InlineMark &mark) {
        return mark.partner >= 0 && range.contains(marks[mark.partner].range);
    };
    for (const InlineMark &mark : marks) {
        if (mark.range.start == range.end && holdsPartner(mark))
            range.end = mark.range.end;
    }
    for (const InlineMark &mark : std::views::reverse(marks)) {
        if (mark.range.end == range.start && holdsPartner(mark))
            range.start = mark.range.start;
    }
    return range.shifted(window.start);
}

} // namespace

Range extendOverEdges(QStringView text, Range words, const FoldedText &quote)
{
    return snapToGraphemes(text, balanceMarkup(text, extendOverPunctuation(text, words, quote)));
}

} // namespace stet
