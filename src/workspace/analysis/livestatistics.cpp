#include "workspace/analysis/livestatistics.h"

#include "base/backgroundjob.h"

namespace stet {

LiveStatistics::LiveStatistics(const Document &document, const LiveAnalysis &analysis,
                               const CheckSettings &checkSettings)
    : m_document(document), m_analysis(analysis), m_checkSettings(checkSettings)
{
    connect(&analysis, &LiveAnalysis::changed, this, &LiveStatistics::refresh);
    connect(&checkSettings, &CheckSettings::changed, this, &LiveStatistics::refresh);
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        m_scopeStart = mapRange({m_scopeStart, m_scopeStart}, edits).start;
    });
}

void LiveStatistics::start(Scope extent, qsizetype caret)
{
    m_extent = extent;
    m_caret = caret;
    refresh();
}

void LiveStatistics::stop()
{
    m_extent.reset();
    m_job.reset();
    m_statistics = {};
    m_trail.reset();
    m_nextTrail.reset();
}

void LiveStatistics::moveCaret(qsizetype caret)
{
    m_caret = caret;
    if (m_extent && wantedScope().start != m_scopeStart)
        refresh();
}

Range LiveStatistics::rangeOfSentence(qsizetype index) const
{
    return m_trail->map(m_statistics.sentences.at(index).range);
}

qsizetype LiveStatistics::sentenceAt(qsizetype position) const
{
    const QList<SentenceLength> &sentences = m_statistics.sentences;
    const auto found = std::ranges::partition_point(
        sentences, [&](const SentenceLength &each) { return m_trail->map(each.range).end < position; });
    return found != sentences.end() && m_trail->map(found->range).start <= position
               ? found - sentences.begin()
               : -1;
}

Range LiveStatistics::wantedScope() const
{
    return m_extent == Scope::Whole ? wholeOf(m_document.text()) : m_analysis.chapterMeantAt(m_caret);
}

void LiveStatistics::refresh()
{
    if (!m_extent)
        return;
    const Range scope = wantedScope();
    m_scopeStart = scope.start;
    m_nextTrail = std::make_unique<EditTrail>(m_document);
    m_job = inBackground<Statistics>(
        [analysis = m_analysis.current(), scope, language = m_checkSettings.language()] {
            return measure(analysis->manuscript(), scope, language);
        });
    m_job->onFinished(this, [this](Result<Statistics> statistics) {
        m_statistics = std::move(*statistics);
        m_trail = std::move(m_nextTrail);
        m_job.reset();
        emit measured();
    });
}

} // namespace stet
