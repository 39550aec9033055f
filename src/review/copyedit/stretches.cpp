#include "review/copyedit/stretches.h"

#include "text/cuts.h"

namespace stet {
namespace {

constexpr qsizetype usualWords = 40;
constexpr qsizetype mostTerms = 160;

Stretch stretchOf(const Prose &prose, Range range, const QList<Range> &comments)
{
    const QString text = withStraightQuotes(textWithout(prose.text(), range, comments).simplified());
    const std::span<const Range> inside = cutsIn(comments, range);
    return {range, text, text.count(u' ') + 1, {inside.begin(), inside.end()}};
}

/// The first part of an endless sentence, up to a mark in its second half if it has one.
Phrase openingOf(const Prose &prose, Phrase sentence)
{
    if (sentence.length() <= mostTerms)
        return sentence;
    for (qsizetype end = sentence.start + mostTerms; end > sentence.start + mostTerms / 2; --end) {
        if (prose[end - 1].isPunctuation() && prose[end].followsSpace)
            return {sentence.start, end};
    }
    return {sentence.start, sentence.start + mostTerms};
}

} // namespace

Range Stretch::placeOf(Range part, QStringView book) const
{
    // The two differ only in the length of their runs of white space, and by the comments.
    const auto place = [&](qsizetype offset, bool isPastComments) {
        qsizetype position = range.start;
        const auto skipComments = [&] {
            while (position < range.end && !cutsIn(comments, {position, position + 1}).empty())
                position = cutsIn(comments, {position, position + 1}).front().end;
        };
        for (qsizetype i = 0; i < offset; ++i) {
            skipComments();
            ++position;
            while (text[i] == u' ') {
                skipComments();
                if (position >= book.size() || !book[position].isSpace())
                    break;
                ++position;
            }
        }
        if (isPastComments)
            skipComments();
        return position;
    };
    return {place(part.start, !part.isEmpty()), place(part.end, false)};
}

QList<Stretch> cutStretches(const Prose &prose, Range scope, const QList<Range> &comments)
{
    constexpr qsizetype longestStretch = 2000; // Past this it is an address or a table of figures.
    Phrase inScope{prose.indexAt(scope.start), prose.indexAt(scope.end)};
    inScope.start += inScope.start < inScope.end && prose[inScope.start].range.start < scope.start;

    QList<Stretch> stretches;
    qsizetype lastEnd = -1;
    for (const Phrase sentence : prose.sentences()) {
        for (Phrase rest = sentence.clampedTo(inScope); !rest.isEmpty() && !prose[rest.start].isDisplay;) {
            const Phrase part = openingOf(prose, rest);
            const Stretch alone = stretchOf(prose, prose.rangeOf(part), comments);
            rest.start = part.end;
            if (alone.text.size() > longestStretch)
                continue;
            if (lastEnd == part.start && stretches.last().words + alone.words <= usualWords)
                stretches.last() = stretchOf(prose, stretches.last().range.united(alone.range), comments);
            else
                stretches.append(alone);
            lastEnd = part.end;
        }
    }
    stretches.removeIf([](const Stretch &stretch) {
        return std::ranges::none_of(stretch.text, [](QChar c) { return c.isLetter(); });
    });
    return stretches;
}

QString withStraightQuotes(QString text)
{
    return text.replace(u'‘', u'\'').replace(u'’', u'\'').replace(u'“', u'"').replace(u'”', u'"');
}

} // namespace stet
