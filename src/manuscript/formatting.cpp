#include "manuscript/formatting.h"

#include "text/characters.h"
#include "text/sentences.h"

namespace stet::formatting {
namespace {

bool isEmphasisMark(char32_t c)
{
    return c == U'*' || c == U'_';
}

Range wordAround(QStringView text, qsizetype caret)
{
    const auto isInWord = [&](qsizetype at) {
        const char32_t c = codePointAt(text, at);
        const bool isApostrophe = (c == U'\'' || c == U'’') && isWordCharacter(codePointBefore(text, at))
                                  && isWordCharacter(codePointAt(text, at + 1));
        return isApostrophe || (isWordCharacter(c) && !isUnspaced(c));
    };
    Range word{caret, caret};
    while (isInWord(word.start - 1))
        --word.start;
    while (isInWord(word.end))
        ++word.end;
    return word;
}

/// The piece without the space and the pairs of marks at its ends.
Range wordsOf(QStringView text, Range piece)
{
    piece = trimRange(text, piece);
    const auto isWrapped = [&] {
        const QChar mark = text[piece.start];
        return isEmphasisMark(mark.unicode()) && text[piece.end - 1] == mark;
    };
    while (piece.length() > 2 && isWrapped())
        piece = piece.widened(-1);
    return piece;
}

int marksAround(QStringView text, Range words)
{
    int count = 0;
    while (isEmphasisMark(codePointAt(text, words.end + count))
           && codePointAt(text, words.start - count - 1) == codePointAt(text, words.end + count))
        ++count;
    return count;
}

/// The marks of one weight between the ends of `*a* and *b*`, which belong to those at its ends. None if the
/// ends are a pair.
QList<Range> innerMarks(QStringView text, Range words, int count)
{
    const QChar mark = text[words.end];
    QList<Range> marks;
    for (Range run{words.start, words.start}; run.end < words.end; run.start = ++run.end) {
        while (run.end < words.end && text[run.end] == mark)
            ++run.end;
        const char32_t before = codePointBefore(text, run.start);
        const char32_t after = codePointAt(text, run.end);
        const bool hasWeight = count == 2 ? run.length() >= 2 : run.length() % 2 == 1;
        const bool isLiteral = before == U'\\' || (QChar::isSpace(before) && QChar::isSpace(after))
                               || (isWordCharacter(before) && isWordCharacter(after));
        if (!hasWeight || isLiteral)
            continue;
        if (marks.isEmpty() && QChar::isSpace(before))
            break;
        marks.append({run.start, run.start + count});
    }
    return marks;
}

/// Emphasis cannot run over a blank line.
QList<Range> paragraphsIn(QStringView text, Range range)
{
    QList<Range> pieces;
    for (const QStringView piece : range.of(text).tokenize(u"\n\n")) {
        if (!piece.trimmed().isEmpty())
            pieces.append(wordsOf(text, wholeOf(piece).shifted(piece.data() - text.data())));
    }
    return pieces;
}

} // namespace

Change toggleEmphasis(QStringView text, Range selection, Weight weight)
{
    const int count = weight == Weight::Bold ? 2 : 1;
    const QString stars(count, u'*');
    QList<Range> pieces =
        paragraphsIn(text, selection.isEmpty() ? wordAround(text, selection.start) : selection);
    if (pieces.isEmpty())
        pieces.append({selection.end, selection.end});
    const bool removes = std::ranges::all_of(std::as_const(pieces), [&](Range words) {
        const int marks = marksAround(text, words);
        return weight == Weight::Bold ? marks >= 2 : marks % 2 == 1;
    });

    Change change;
    for (const Range words : std::as_const(pieces)) {
        if (!removes) {
            change.edits << Edit{{words.start, words.start}, stars} << Edit{{words.end, words.end}, stars};
            continue;
        }
        change.edits << Edit{{words.start - count, words.start}};
        for (const Range mark : innerMarks(text, words, count))
            change.edits << Edit{mark};
        change.edits << Edit{{words.end, words.end + count}};
    }
    const qsizetype step = removes ? -count : count;
    const Range whole{pieces.first().start + step, pieces.last().end + step * (change.edits.size() - 1)};
    change.selection = selection.isEmpty() ? selection.shifted(step) : whole;
    return change;
}

Change toggleHeading(QStringView text, qsizetype caret, int level)
{
    const Range line = linesAround(text, {caret, caret});
    Range marker{line.start, line.start};
    while (codePointAt(text, marker.end) == U'#')
        ++marker.end;
    if (marker.end < line.end && text[marker.end] != u' ')
        marker.end = marker.start; // A word that begins with a hash.
    const bool removes = level == 0 || marker.length() == level;
    while (!marker.isEmpty() && codePointAt(text, marker.end) == U' ')
        ++marker.end;
    const Edit edit{marker, removes ? QString() : QString(level, u'#') + u' '};
    const qsizetype after = std::max(caret, marker.end) + edit.growth();
    return {marker.isEmpty() && removes ? Edits() : Edits{edit}, {after, after}};
}

Change insertSceneBreak(QStringView text, qsizetype caret)
{
    const Range line = linesAround(text, {caret, caret});
    const qsizetype at = caret == line.start ? caret : line.end;
    qsizetype above = 0;
    qsizetype below = 0;
    while (above < 2 && (above >= at || text[at - above - 1] == u'\n'))
        ++above;
    while (below < 2 && codePointAt(text, at + below) == U'\n')
        ++below;
    const QString inserted = QString(2 - above, u'\n') + "* * *" + QString(2 - below, u'\n');
    const qsizetype after = at + inserted.size() + below;
    return {{{{at, at}, inserted}}, {after, after}};
}

QList<Range> findHugeLines(QStringView text)
{
    QList<Range> lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.size() > hugeLine)
            lines.append(wholeOf(line).shifted(line.data() - text.data()));
    }
    return lines;
}

Edits splitHugeLines(QStringView text)
{
    constexpr qsizetype paragraph = 3000;
    Edits breaks;
    for (Range rest : findHugeLines(text)) {
        while (rest.length() > 2 * paragraph) {
            const QStringView head = rest.of(text).first(paragraph);
            const std::vector<Range> sentences = findSentences(head);
            Range gap = snapToGraphemes(head, {paragraph - 2, paragraph - 2});
            gap.end = gap.start;
            if (sentences.size() > 1)
                gap = {sentences[sentences.size() - 2].end, sentences.back().start};
            else if (const qsizetype space = head.lastIndexOf(u' '); space > 0)
                gap = {space, space + 1};
            breaks.append({gap.shifted(rest.start), "\n\n"});
            rest.start += std::max(gap.end, qsizetype(1));
        }
    }
    return breaks;
}

} // namespace stet::formatting
