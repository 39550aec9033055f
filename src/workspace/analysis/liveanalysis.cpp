#include "workspace/analysis/liveanalysis.h"

#include "base/backgroundjob.h"
#include "base/signaljob.h"
#include "formats/notes/criticmarkup.h"
#include "manuscript/formatting.h"

namespace stet {

using namespace std::chrono_literals;

LiveAnalysis::LiveAnalysis(const Document &document, const CheckSettings &checkSettings, Clock &clock,
                           QString name, Syntax syntax)
    : m_document(document),
      m_checkSettings(checkSettings),
      m_name(std::move(name)),
      m_syntax(syntax),
      m_pause(clock, 300ms, 3s, [this] { refresh(); })
{
    constexpr qsizetype opening = 12'000;
    m_summary = summarize(Manuscript(document.text().left(opening), m_syntax));
    m_isComplete = document.text().size() <= opening;
    // Before the edit, which would otherwise have to copy the text that the analysis shares.
    connect(&document, &Document::aboutToEdit, this, [this] {
        m_current.reset();
        m_hasCaughtUp = false;
    });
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
    m_job = inBackground<Summary>([analysis = current()] { return summarize(analysis->manuscript()); });
    m_job->onFinished(this, [this](Result<Summary> summary) {
        m_summary = std::move(*summary);
        m_isComplete = true;
        m_hasCaughtUp = m_trail->isEmpty();
        moveRanges([this](Range range) { return m_trail->map(range); });
        m_trail.reset();
        m_job.reset();
        emit changed();
    });
}

void LiveAnalysis::catchUpNow()
{
    if (m_hasCaughtUp)
        return;
    m_job.reset();
    m_trail.reset();
    m_pause.stop();
    m_summary = summarize(current()->manuscript());
    m_isComplete = m_hasCaughtUp = true;
    emit changed();
}

void LiveAnalysis::rename(const QString &name, Syntax syntax)
{
    m_name = name;
    m_current.reset();
    if (std::exchange(m_syntax, syntax) != syntax) {
        m_hasCaughtUp = false;
        m_job.reset();
        refresh();
    }
}

AnalysisPtr LiveAnalysis::current() const
{
    const CastEdits edits = m_checkSettings.castEdits();
    const Comments comments = m_checkSettings.comments();
    if (!m_current || m_current->castEdits() != edits || m_current->comments() != comments)
        m_current = std::make_shared<Analysis>(m_document.text(), m_syntax, m_name, edits, comments);
    return m_current;
}

JobPtr<void> LiveAnalysis::catchUp()
{
    if (m_hasCaughtUp)
        return ready<void>();
    m_job.reset();
    refresh();
    return std::make_unique<SignalJob>(this, &LiveAnalysis::changed);
}

Range LiveAnalysis::chapterMeantAt(qsizetype position) const
{
    return stet::chapterMeantAt(outline(), position, m_document.text());
}

const Block *LiveAnalysis::specialBlockAt(qsizetype position) const
{
    const QList<Block> &blocks = m_summary.specialBlocks;
    const auto block =
        std::ranges::partition_point(blocks, [=](const Block &each) { return each.range.end < position; });
    return block != blocks.end() && block->range.start <= position ? &*block : nullptr;
}

LiveAnalysis::Summary LiveAnalysis::summarize(const Manuscript &manuscript)
{
    Summary summary{.outline = manuscript.outline(),
                    .rows = findBinderRows(manuscript),
                    .words = manuscript.words(),
                    .wrapWidth = manuscript.wrapWidth(),
                    .hasHugeLine = !formatting::findHugeLines(manuscript.text()).isEmpty(),
                    .hasCriticMarkup = stet::hasCriticMarkup(manuscript.text(), manuscript.syntax())};
    std::ranges::copy_if(manuscript.blocks(), std::back_inserter(summary.specialBlocks),
                         [](const Block &block) {
                             return block.kind != Block::Kind::Prose || block.isEntangled
                                    || (block.element != Element::None && block.element != Element::Action);
                         });
    return summary;
}

void LiveAnalysis::moveRanges(const std::function<Range(Range)> &map)
{
    for (Block &block : m_summary.specialBlocks)
        block.range = map(block.range);
    // A chapter takes in what is typed at its end, so it is mapped with one more character than it has.
    const auto follow = [&](OutlineEntry &entry) {
        const Range mapped = map({entry.range.start, entry.range.end + 1});
        entry.range = {mapped.start, std::max(mapped.start, mapped.end - 1)};
    };
    std::ranges::for_each(m_summary.outline, follow);
    std::ranges::for_each(m_summary.rows, follow);
}

} // namespace stet
