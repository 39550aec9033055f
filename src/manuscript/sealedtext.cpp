#include "manuscript/sealedtext.h"

#include "manuscript/markdown.h"
#include "text/cuts.h"

#include <algorithm>

namespace stet {
namespace {

bool hasLetters(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

QList<Range> sealedPartsOf(const Block &block, QStringView text)
{
    if (block.element != Element::None)
        return {};
    if (block.kind == Block::Kind::Code || block.kind == Block::Kind::Metadata)
        return {block.range};
    QList<Range> parts;
    for (const StyledRun &run : styleParagraph(block.range.of(text)).runs) {
        const Range range = run.range.shifted(block.range.start);
        if (run.styles.testAnyFlags(Style::Code | Style::Address | Style::Private | Style::Tracked)
            || (run.styles == Style::Markup && hasLetters(range.of(text))))
            parts.append(range);
    }
    return mergedRanges(std::move(parts));
}

} // namespace

bool SealedText::encloses(Range range) const
{
    const QList<Range> parts = partsIn(range);
    return !parts.isEmpty() && textWithout(m_manuscript.text(), range, parts).trimmed().isEmpty();
}

bool SealedText::isBrokenBy(const Edits &edits) const
{
    return std::ranges::any_of(edits, [&](const Edit &edit) {
        return std::ranges::any_of(partsIn(edit.range), [&](Range part) {
            const QStringView source = part.of(m_manuscript.text()).trimmed();
            const bool isMoved =
                std::ranges::any_of(edits, [=](const Edit &each) { return each.text.contains(source); });
            const bool isCut = edit.text.isEmpty() && cutsIn(m_manuscript.withheld(), part).empty();
            return !edit.range.contains(part) || !(isMoved || isCut);
        });
    });
}

QList<Range> SealedText::partsIn(Range range) const
{
    const QList<Block> &blocks = m_manuscript.blocks();
    QList<Range> found;
    auto block =
        std::ranges::upper_bound(blocks, range.start, {}, [](const Block &each) { return each.range.end; });
    for (; block != blocks.end() && block->range.start < range.end; ++block) {
        auto parts = m_parts.constFind(block->range.start);
        if (parts == m_parts.cend())
            parts = m_parts.insert(block->range.start, sealedPartsOf(*block, m_manuscript.text()));
        std::ranges::copy(cutsIn(*parts, range), std::back_inserter(found));
    }
    return found;
}

} // namespace stet
