#include "ask/piece.h"

#include "base/tr.h"
#include "llm/request.h"

#include <cmath>
#include <numeric>

namespace stet::ask {
namespace {

constexpr QStringView gapMark = u"[…]";
constexpr qint64 lineBreakTokens = 2;

QString cutNotice(qsizetype kept, qsizetype all)
{
    return Tr::tr("[Cut to fit: %1 of %2 lines are shown.]").arg(kept).arg(all);
}

qint64 headTokens(const Piece &piece)
{
    return estimateTokens(piece.title) + estimateTokens(piece.facts) + 3 * lineBreakTokens;
}

std::vector<double> scoreLines(const PrintedLines &lines, const ContentWords &focus)
{
    QList<ContentWords> words;
    QHash<QString, int> linesWith;
    for (const PrintedLine &line : lines) {
        for (const QString &word :
             std::as_const(words.emplace_back(contentWords(line.speaker + u' ' + line.text))))
            ++linesWith[word];
    }
    const double rarest = std::log1p(double(lines.size()));
    std::vector<double> scores;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        double plain = 0;
        double wanted = 0;
        for (const QString &word : words.at(i))
            (focus.contains(word) ? wanted : plain) +=
                std::log1p(double(lines.size()) / linesWith[word]) / rarest;
        const bool isEnd = i == 0 || i == lines.size() - 1;
        // Rounded, since a set is summed in no fixed order, and one text must always give one result.
        scores.push_back(std::round(1e4 * (4 * wanted + 2 * lines[i].weight + isEnd + plain / (plain + 8))));
    }
    return scores;
}

/// Whether each line is kept. A line counts for less once one near it is, which spreads them along the piece.
std::vector<bool> chooseLines(const PrintedLines &lines, qint64 tokens, const ContentWords &focus)
{
    constexpr qsizetype stretches = 8;
    std::vector<double> scores = scoreLines(lines, focus);
    std::vector<qint64> sizes;
    for (const PrintedLine &line : lines)
        sizes.push_back(estimateTokens(joinLines({line})) + estimateTokens(gapMark) + lineBreakTokens);

    std::vector<bool> kept(lines.size());
    std::array<int, stretches> taken{};
    const auto stretchOf = [&](qsizetype line) { return line * stretches / lines.size(); };
    for (;;) {
        qsizetype best = -1;
        double bestScore = -1;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const double score = scores[i] / (1 + 0.15 * taken[stretchOf(i)]);
            if (!kept[i] && sizes[i] <= tokens && score > bestScore)
                std::tie(best, bestScore) = std::pair(i, score);
        }
        if (best < 0)
            return kept;
        kept[best] = true;
        tokens -= sizes[best];
        ++taken[stretchOf(best)];
    }
}

QStringList keyLines(const PrintedLines &lines, qint64 tokens, const ContentWords &focus)
{
    tokens -=
        estimateTokens(cutNotice(lines.size(), lines.size())) + estimateTokens(gapMark) + lineBreakTokens;
    const std::vector<bool> kept = chooseLines(lines, tokens, focus);
    QStringList runs;
    for (qsizetype first = 0, end = 0; first < lines.size(); first = end) {
        while (end < lines.size() && kept[end] == kept[first])
            ++end;
        runs.append(kept[first] ? joinLines(lines.sliced(first, end - first)) : gapMark.toString());
    }
    return runs << cutNotice(std::count(kept.begin(), kept.end(), true), lines.size());
}

} // namespace

qint64 Piece::tokens() const
{
    return headTokens(*this) + estimateTokens(joinLines(lines));
}

qint64 Piece::fewestTokens() const
{
    constexpr qint64 aLineOrTwo = 130;
    return std::min(tokens(), headTokens(*this) + aLineOrTwo);
}

Extract extractOf(const Piece &piece, qint64 tokens, const ContentWords &focus)
{
    const bool isCut = piece.tokens() > tokens && !piece.lines.isEmpty();
    const QString text =
        isCut ? keyLines(piece.lines, tokens - headTokens(piece), focus).join(u'\n') : joinLines(piece.lines);
    return {piece.title, piece.facts, text, isCut, piece.chapter};
}

QList<qint64> shareTokens(const QList<Piece> &pieces, const QList<double> &weights, qint64 tokens)
{
    QList<qint64> shares;
    QList<qint64> wants;
    for (const Piece &piece : pieces) {
        tokens -= shares.emplace_back(piece.fewestTokens());
        wants.append(piece.tokens() - shares.last());
    }
    QList<qsizetype> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype i) { return double(wants[i]) / weights[i]; });
    double weightLeft = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const qsizetype i : std::as_const(order)) {
        const qint64 more = std::min({wants[i], tokens, qint64(double(tokens) * weights[i] / weightLeft)});
        shares[i] += more;
        tokens -= more;
        weightLeft -= weights[i];
    }
    return shares;
}

} // namespace stet::ask
