#include "story/sections.h"

#include "llm/request.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/words.h"

#include <span>

namespace stet {
namespace {

constexpr qint64 paragraphNumberTokens = 5;

/// A paragraph, or a part of one that is too long.
struct Cuttable {
    Range range;
    double share = 0; ///< Of a full section.
    Block::Kind kind = Block::Kind::Prose;
    quint16 lot = 0; ///< Drawn from its words. Of the places that would do for a cut, the lowest wins.
};

using Cuttables = std::span<const Cuttable>;

double shareOf(Cuttables pieces)
{
    return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(),
                                 std::mem_fn(&Cuttable::share));
}

/// The index of the piece that should open the second part.
size_t bestCut(Cuttables pieces, double total)
{
    // Neither part may be short, and what fits two sections with room to spare is not made three.
    const double least = total <= 1.8 ? std::max(0.3, total - 1) : 0.4;
    std::optional<std::tuple<bool, double, bool, quint16, double>> best;
    size_t cut = 1;
    double before = 0;
    for (size_t i = 1; i < pieces.size(); ++i) {
        const Block::Kind above = pieces[i - 1].kind;
        before += pieces[i - 1].share;
        const bool strandsOpening = above == Block::Kind::Heading;
        const double shortfall = std::max(0.0, least - std::min(before, total - before));
        const bool isPause = above == Block::Kind::SceneBreak || pieces[i].kind == Block::Kind::Heading;
        const std::tuple rank(strandsOpening, shortfall, !isPause, pieces[i].lot,
                              std::abs(total / 2 - before));
        if (!best || rank < *best) {
            best = rank;
            cut = i;
        }
    }
    return cut;
}

class Cutter {
public:
    Cutter(const Manuscript &manuscript, qint64 budget) : m_manuscript(manuscript), m_budget(double(budget))
    {
    }

    [[nodiscard]] QList<Section> cut(Range scope)
    {
        for (const Block &block : m_manuscript.sendableBlocksIn(scope))
            addBlock(block);
        if (shareOf(m_pieces) <= 1) {
            divide(m_pieces);
        } else {
            for (const Cuttables chapter : wholeChapters())
                divide(chapter);
        }
        return m_sections;
    }

private:
    [[nodiscard]] double shareOfText(Range range) const
    {
        const QString text = m_manuscript.sendable(range);
        return std::max({double(estimateTokens(text) + paragraphNumberTokens) / m_budget,
                         double(text.size() + 2) / longestSection,
                         double(countWords(text)) / mostSectionWords});
    }

    void addPiece(Range range, double share, Block::Kind kind = Block::Kind::Prose)
    {
        m_pieces.push_back({range, share, kind, qChecksum(range.of(m_manuscript.text()).toUtf8())});
    }

    void addBlock(const Block &block)
    {
        if (trimRange(m_manuscript.text(), block.range).isEmpty())
            return;
        if (const double share = shareOfText(block.range); share <= 1) {
            addPiece(block.range, share, block.kind);
            return;
        }
        // Each sentence takes the space before it, so that none of the paragraph goes uncounted.
        qsizetype start = block.range.start;
        for (const Range sentence : findSentences(block.range.of(m_manuscript.text()))) {
            const qsizetype end = block.range.start + sentence.end;
            addByHalves({std::exchange(start, end), end});
        }
        if (start < block.range.end)
            addByHalves({start, block.range.end});
    }

    void addByHalves(Range range)
    {
        if (const double share = shareOfText(range); share <= 1 || range.length() < 4) {
            addPiece(range, share);
            return;
        }
        const qsizetype middle = placeToPart(range);
        addByHalves({range.start, middle});
        addByHalves({middle, range.end});
    }

    /// A space near the middle, or failing that the edge of a grapheme or of a character.
    [[nodiscard]] qsizetype placeToPart(Range range) const
    {
        const QStringView text = m_manuscript.text();
        const qsizetype middle = range.start + range.length() / 2;
        const qsizetype reach = range.length() / 4;
        for (qsizetype i = middle; i > middle - reach; --i) {
            if (text[i].isSpace())
                return i;
        }
        const qsizetype edge = snapToGraphemes(text, {middle, middle + 1}).start;
        if (edge > middle - reach)
            return edge;
        return text[middle].isLowSurrogate() ? middle - 1 : middle;
    }

    /// A chapter too short to be worth a request goes with the next, or if it is the last, with the one
    /// before.
    [[nodiscard]] std::vector<Cuttables> wholeChapters() const
    {
        const double tiny = std::min(0.25, 400 / std::min(m_budget, mostSectionWords * 1.5));
        std::vector<Cuttables> all;
        Cuttables rest = m_pieces;
        double restShare = shareOf(rest);
        for (const OutlineEntry &entry : m_manuscript.outline()) {
            if (!entry.isChapter)
                continue;
            auto next = std::ranges::upper_bound(rest, entry.range.start, {},
                                                 [](const Cuttable &piece) { return piece.range.end; });
            // A part's heading opens its first chapter.
            while (next != rest.begin() && std::prev(next)->kind == Block::Kind::Heading)
                --next;
            const Cuttables before(rest.begin(), next);
            if (const double share = shareOf(before); share >= tiny && restShare - share >= tiny) {
                all.push_back(before);
                rest = rest.subspan(before.size());
                restShare -= share;
            }
        }
        all.push_back(rest);
        return all;
    }

    void divide(Cuttables pieces)
    {
        if (const double total = shareOf(pieces); total > 1 + 1e-9 && pieces.size() > 1) {
            const size_t cut = bestCut(pieces, total);
            divide(pieces.first(cut));
            divide(pieces.subspan(cut));
        } else if (!pieces.empty()) {
            const Range range =
                trimRange(m_manuscript.text(), pieces.front().range.united(pieces.back().range));
            if (!range.isEmpty())
                m_sections.append(measureSection(m_manuscript, range));
        }
    }

    const Manuscript &m_manuscript;
    double m_budget;
    std::vector<Cuttable> m_pieces;
    QList<Section> m_sections;
};

} // namespace

Section measureSection(const Manuscript &manuscript, Range range)
{
    Section section{.range = range};
    for (const Block &block : manuscript.sendableBlocksIn(range)) {
        const QString text = manuscript.sendable(block.range);
        section.words += block.kind == Block::Kind::Metadata ? 0 : countWords(text);
        section.tokens += estimateTokens(text) + paragraphNumberTokens;
    }
    return section;
}

QList<Section> cutSections(const Manuscript &manuscript, Range scope, qint64 budget)
{
    return Cutter(manuscript, budget).cut(scope);
}

} // namespace stet
