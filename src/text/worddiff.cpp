#include "text/worddiff.h"

#include "text/characters.h"

#include <QHash>

#include <dtl/dtl.hpp>

namespace stet {
namespace {

using Pieces = std::vector<QStringView>;

/// The diff is quadratic where little is shared. Past this many pieces, unique lines divide it first.
constexpr qsizetype largestDiff = 4000;

void appendHunk(std::vector<Hunk> &hunks, Hunk hunk)
{
    if (hunk.before.isEmpty() && hunk.after.isEmpty())
        return;
    if (!hunks.empty() && hunks.back().before.end == hunk.before.start
        && hunks.back().after.end == hunk.after.start)
        hunks.back() = {hunks.back().before.united(hunk.before), hunks.back().after.united(hunk.after)};
    else
        hunks.push_back(hunk);
}

Hunk withoutSharedEnds(const Pieces &before, const Pieces &after, Hunk part)
{
    const auto bothRemain = [&] { return !part.before.isEmpty() && !part.after.isEmpty(); };
    while (bothRemain() && before[part.before.start] == after[part.after.start])
        ++part.before.start, ++part.after.start;
    while (bothRemain() && before[part.before.end - 1] == after[part.after.end - 1])
        --part.before.end, --part.after.end;
    return part;
}

void appendShortestDiff(const Pieces &before, const Pieces &after, Hunk part, std::vector<Hunk> &hunks)
{
    dtl::Diff<QStringView> diff(Pieces(before.begin() + part.before.start, before.begin() + part.before.end),
                                Pieces(after.begin() + part.after.start, after.begin() + part.after.end));
    diff.compose();
    qsizetype i = part.before.start;
    qsizetype j = part.after.start;
    for (const auto &[piece, info] : diff.getSes().getSequence()) {
        const Hunk step{{i, i + (info.type != dtl::SES_ADD)}, {j, j + (info.type != dtl::SES_DELETE)}};
        if (info.type != dtl::SES_COMMON)
            appendHunk(hunks, step);
        i = step.before.end;
        j = step.after.end;
    }
}

/// The middle one of the pieces that occur once on each side, as a hunk of one piece.
std::optional<Hunk> sharedLandmark(const Pieces &before, const Pieces &after, Hunk part)
{
    const auto uniquePlaces = [](const Pieces &pieces, Range range) {
        QHash<QStringView, qsizetype> places;
        for (qsizetype i = range.start; i < range.end; ++i)
            places.insert(pieces[i], places.contains(pieces[i]) ? -1 : i);
        return places;
    };
    const auto inBefore = uniquePlaces(before, part.before);
    const auto inAfter = uniquePlaces(after, part.after);
    std::vector<Hunk> shared;
    for (qsizetype i = part.before.start; i < part.before.end; ++i) {
        if (const qsizetype j = inAfter.value(before[i], -1); j >= 0 && inBefore.value(before[i]) == i)
            shared.push_back({{i, i + 1}, {j, j + 1}});
    }
    return shared.empty() ? std::nullopt : std::optional(shared[shared.size() / 2]);
}

std::vector<Hunk> diffPieces(const Pieces &before, const Pieces &after)
{
    std::vector<Hunk> hunks;
    std::vector<Hunk> pending{{{0, std::ssize(before)}, {0, std::ssize(after)}}};
    while (!pending.empty()) {
        const Hunk part = withoutSharedEnds(before, after, pending.back());
        pending.pop_back();
        const bool isOneSided = part.before.isEmpty() || part.after.isEmpty();
        if (!isOneSided && part.before.length() + part.after.length() <= largestDiff) {
            appendShortestDiff(before, after, part, hunks);
        } else if (const auto landmark = isOneSided ? std::nullopt : sharedLandmark(before, after, part)) {
            pending.push_back(
                {{landmark->before.end, part.before.end}, {landmark->after.end, part.after.end}});
            pending.push_back(
                {{part.before.start, landmark->before.start}, {part.after.start, landmark->after.start}});
        } else {
            appendHunk(hunks, part);
        }
    }
    return hunks;
}

Pieces splitLines(QStringView text)
{
    Pieces lines;
    while (!text.isEmpty()) {
        const qsizetype end = text.indexOf(u'\n');
        lines.push_back(end < 0 ? text : text.first(end + 1));
        text = text.sliced(lines.back().size());
    }
    return lines;
}

/// Words with their apostrophes, and every other character alone.
Pieces splitWords(QStringView text)
{
    const auto isApostrophe = [text](qsizetype at) {
        const auto isLetter = [](char32_t c) { return QChar::isLetter(c) && !isUnspaced(c); };
        return (text[at] == u'\'' || text[at] == u'’') && isLetter(codePointBefore(text, at))
               && isLetter(codePointAt(text, at + 1));
    };
    Pieces words;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        do
            end += unitCount(codePointAt(text, end));
        while (end < text.size()
               && (splitsWord(text, end) || QChar::isMark(codePointAt(text, end)) || isApostrophe(end)
                   || isApostrophe(end - 1)));
        words.push_back(Range{start, end}.of(text));
    }
    return words;
}

/// The stretch of `text` that a run of its pieces covers.
Range spanOf(QStringView text, const Pieces &pieces, Range run)
{
    const auto offset = [&](qsizetype index) {
        return index < std::ssize(pieces) ? pieces[index].data() - text.data() : text.size();
    };
    return {offset(run.start), offset(run.end)};
}

void appendWordEdits(QStringView before, QStringView after, qsizetype offset, Edits &edits)
{
    const Pieces oldWords = splitWords(before);
    const Pieces newWords = splitWords(after);
    for (const Hunk &hunk : diffPieces(oldWords, newWords)) {
        const Range range = spanOf(before, oldWords, hunk.before);
        const QStringView text = spanOf(after, newWords, hunk.after).of(after);
        // Changes that only a space parts read better as one.
        if (!edits.isEmpty() && edits.last().range.end + 1 == offset + range.start && range.start > 0
            && before[range.start - 1] == u' ') {
            edits.last().range.end = offset + range.end;
            edits.last().text.append(u' ').append(text);
        } else {
            edits.append({range.shifted(offset), text.toString()});
        }
    }
}

} // namespace

std::vector<Hunk> diffSequences(const QStringList &before, const QStringList &after)
{
    return diffPieces({before.begin(), before.end()}, {after.begin(), after.end()});
}

Edits diffWords(QStringView before, QStringView after)
{
    const Pieces oldLines = splitLines(before);
    const Pieces newLines = splitLines(after);
    Edits edits;
    for (const Hunk &hunk : diffPieces(oldLines, newLines)) {
        const Range range = spanOf(before, oldLines, hunk.before);
        appendWordEdits(range.of(before), spanOf(after, newLines, hunk.after).of(after), range.start, edits);
    }
    return edits;
}

} // namespace stet
