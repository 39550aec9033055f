#include "workspace/analysis/liveanalysis.h"

#include "base/backgroundjob.h"
#include "manuscript/formatting.h"

namespace stet {

using namespace std::chrono_literals;

LiveAnalysis::LiveAnalysis(const Document &document, Clock &clock, Syntax syntax)
    : m_document(document), m_syntax(syntax), m_pause(clock, 300ms, 3s, [this] { refresh(); })
{
    constexpr qsizetype opening = 12'000;
    m_summary = read(document.text().left(opening), syntax);
    m_isComplete = document.text().size() <= opening;
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        moveRanges([mapper = RangeMapper(edits)](Range range) { return mapper.map(range); });
        m_pause.poke();
    });
}

void LiveAnalysis::refresh()
{
    if (m_job) {
        m_pause.poke();
        return;
    }
    m_trail = std::make_unique<EditTrail>(m_document);
    m_job = std::make_unique<BackgroundJob<Summary>>(
        [text = m_document.text(), syntax = m_syntax] { return read(text, syntax); });
    m_job->onFinished(this, [this](Result<Summary> summary) {
        m_summary = std::move(*summary);
        m_isComplete = true;
        moveRanges([this](Range range) { return m_trail->map(range); });
        m_trail.reset();
        m_job.reset();
        emit changed();
    });
}

void LiveAnalysis::setSyntax(Syntax syntax)
{
    if (std::exchange(m_syntax, syntax) != syntax)
        refresh();
}

const Block *LiveAnalysis::specialBlockAt(qsizetype position) const
{
    const QList<Block> &blocks = m_summary.specialBlocks;
    const auto block =
        std::ranges::partition_point(blocks, [=](const Block &each) { return each.range.end < position; });
    return block != blocks.end() && block->range.start <= position ? &*block : nullptr;
}

LiveAnalysis::Summary LiveAnalysis::read(const QString &text, Syntax syntax)
{
    const Manuscript manuscript(text, syntax);
    Summary summary{.outline = manuscript.outline(),
                    .words = manuscript.words(),
                    .wrapWidth = manuscript.wrapWidth(),
                    .hasHugeLine = !formatting::findHugeLines(text).isEmpty()};
    std::ranges::copy_if(manuscript.blocks(), std::back_inserter(summary.specialBlocks),
                         [](const Block &block) {
                             return block.kind != Block::Kind::Prose
                                    || (block.element != Element::None && block.element != Element::Action);
                         });
    return summary;
}

void LiveAnalysis::moveRanges(const std::function<Range(Range)> &map)
{
    for (Block &block : m_summary.specialBlocks)
        block.range = map(block.range);
    // A chapter takes in what is typed at its end, so it is mapped with one more character than it has.
    for (OutlineEntry &entry : m_summary.outline) {
        const Range mapped = map({entry.range.start, entry.range.end + 1});
        entry.range = {mapped.start, std::max(mapped.start, mapped.end - 1)};
    }
}

} // namespace stet
