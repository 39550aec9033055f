#include "review/sections.h"

#include "llm/request.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/words.h"

#include <span>

namespace stet {
namespace {

constexpr qint64 paragraphNumberTokens = 5;

/// A paragraph, or a part of one that is too long.
struct Piece {
    Range range;
    double share = 0; ///< Of a full section.
    bool isHeading = false;
};

using Pieces = std::span<const Piece>;

double shareOf(Pieces pieces)
{
    return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(), std::mem_fn(&Piece::share));
}

class Cutter {
public:
    Cutter(const Manuscript &manuscript, qint64 budget) : m_manuscript(manuscript), m_budget(double(budget))
    {
    }

    [[nodiscard]] QList<Section> cut(Range scope)
    {
        for (const Block &block : m_manuscript.blocksIn(scope))
            addBlock(block);
        if (shareOf(m_pieces) <= 1) {
            cutEvenly(m_pieces);
        } else {
            for (const Pieces chapter : chapters())
                cutEvenly(chapter);
        }
        return m_sections;
    }

private:
    [[nodiscard]] double shareOfText(Range range) const
    {
        const qint64 tokens = estimateTokens(range.of(m_manuscript.text())) + paragraphNumberTokens;
        return std::max(double(tokens) / m_budget, double(range.length() + 1) / longestSection);
    }

    void addBlock(const Block &block)
    {
        if (trimRange(m_manuscript.text(), block.range).isEmpty())
            return;
        if (const double share = shareOfText(block.range); share <= 1) {
            m_pieces.push_back({block.range, share, block.kind == Block::Kind::Heading});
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
            m_pieces.push_back({range, share});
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
    [[nodiscard]] std::vector<Pieces> chapters() const
    {
        const double tiny = std::min(0.25, 400 / std::min(m_budget, longestSection / 3.0));
        std::vector<Pieces> all;
        Pieces rest = m_pieces;
        double restShare = shareOf(rest);
        for (const OutlineEntry &entry : m_manuscript.outline()) {
            if (!entry.isScene)
                continue;
            auto next = std::ranges::upper_bound(rest, entry.range.start, {},
                                                 [](const Piece &piece) { return piece.range.end; });
            while (next != rest.begin()
                   && std::prev(next)->isHeading) // A part's heading opens its first chapter.
                --next;
            const Pieces before(rest.begin(), next);
            if (const double share = shareOf(before); share >= tiny && restShare - share >= tiny) {
                all.push_back(before);
                rest = rest.subspan(before.size());
                restShare -= share;
            }
        }
        all.push_back(rest);
        return all;
    }

    void cutEvenly(Pieces rest)
    {
        for (double left = shareOf(rest); !rest.empty();) {
            const double target = left / std::max(1.0, std::ceil(left - 1e-9));
            size_t count = 1;
            for (double taken = rest.front().share; count < rest.size(); taken += rest[count++].share) {
                if (taken + rest[count].share > 1 + 1e-9 || taken + rest[count].share / 2 > target)
                    break;
            }
            if (count > 1 && count < rest.size() && rest[count - 1].isHeading)
                --count;
            const Range range{rest.front().range.start, rest[count - 1].range.end};
            if (const Range trimmed = trimRange(m_manuscript.text(), range); !trimmed.isEmpty())
                m_sections.append(measureSection(m_manuscript, trimmed));
            left -= shareOf(rest.first(count));
            rest = rest.subspan(count);
        }
    }

    const Manuscript &m_manuscript;
    double m_budget;
    std::vector<Piece> m_pieces;
    QList<Section> m_sections;
};

} // namespace

Section measureSection(const Manuscript &manuscript, Range range)
{
    Section section{.range = range};
    for (const Block &block : manuscript.blocksIn(range)) {
        const QStringView text = block.range.of(manuscript.text());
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
