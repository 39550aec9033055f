#include "workspace/measurer.h"

#include "base/backgroundjob.h"

namespace stet {

Measurer::Measurer(const Document &document, const Structure &structure, const Proofing &proofing)
    : m_document(document), m_structure(structure), m_proofing(proofing)
{
    connect(&structure, &Structure::changed, this, &Measurer::refresh);
    connect(&proofing, &Proofing::changed, this, &Measurer::refresh);
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        m_scopeStart = mapRange({m_scopeStart, m_scopeStart}, edits).start;
    });
}

void Measurer::start(Extent extent, qsizetype caret)
{
    m_extent = extent;
    m_caret = caret;
    refresh();
}

void Measurer::stop()
{
    m_extent.reset();
    m_job.reset();
    m_statistics = {};
    m_trail.reset();
    m_nextTrail.reset();
}

void Measurer::moveCaret(qsizetype caret)
{
    m_caret = caret;
    if (m_extent && wantedScope().start != m_scopeStart)
        refresh();
}

Range Measurer::rangeOfSentence(qsizetype index) const
{
    return m_trail->map(m_statistics.sentences.at(index).range);
}

qsizetype Measurer::sentenceAt(qsizetype position) const
{
    const QList<SentenceLength> &sentences = m_statistics.sentences;
    const auto found = std::ranges::partition_point(
        sentences, [&](const SentenceLength &each) { return m_trail->map(each.range).end < position; });
    return found != sentences.end() && m_trail->map(found->range).start <= position
               ? found - sentences.begin()
               : -1;
}

Range Measurer::wantedScope() const
{
    const qsizetype size = m_document.text().size();
    if (m_extent == Extent::Whole)
        return {0, size};
    // Above the first chapter there is often only the title, and it is the chapter that is meant.
    const QList<OutlineEntry> &outline = m_structure.outline();
    const auto first = std::ranges::find_if(outline, &OutlineEntry::isScene);
    return chapterAround(outline, first == outline.end() ? m_caret : std::max(m_caret, first->range.start),
                         size);
}

void Measurer::refresh()
{
    if (!m_extent)
        return;
    const Range scope = wantedScope();
    m_scopeStart = scope.start;
    m_nextTrail = std::make_unique<EditTrail>(m_document);
    m_job = std::make_unique<BackgroundJob<Statistics>>(
        [text = m_document.text(), syntax = m_structure.syntax(), scope, language = m_proofing.language()] {
            return measure(Manuscript(text, syntax), scope, language);
        });
    m_job->onFinished(this, [this](Result<Statistics> statistics) {
        m_statistics = std::move(*statistics);
        m_trail = std::move(m_nextTrail);
        m_job.reset();
        emit measured();
    });
}

} // namespace stet
