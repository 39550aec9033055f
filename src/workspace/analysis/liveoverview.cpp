#include "workspace/analysis/liveoverview.h"

#include "base/backgroundjob.h"

namespace stet {

LiveOverview::LiveOverview(const Document &document, const LiveAnalysis &analysis,
                           CheckSettings &checkSettings)
    : m_document(document), m_analysis(analysis), m_checkSettings(checkSettings)
{
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        for (const Edit &edit : edits)
            m_changedCharacters += edit.range.length() + edit.text.size();
    });
    connect(&analysis, &LiveAnalysis::changed, this, &LiveOverview::refreshIfDue);
    connect(&checkSettings, &CheckSettings::changed, this, [this] {
        if (!m_basis.isEmpty()) // Otherwise nobody is editing the document.
            refreshIfDue();
    });
}

void LiveOverview::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched)
        refreshIfDue();
}

qsizetype LiveOverview::startOf(qsizetype chapter) const
{
    return chaptersNow().value(chapter).range.start;
}

qsizetype LiveOverview::chapterAt(qsizetype position) const
{
    const qsizetype chapter =
        stet::chapterAt(chaptersNow(), std::min(position, m_document.text().size() - 1));
    return chapter < chapters().size() ? chapter : -1;
}

void LiveOverview::editCast(const std::function<void(CastEdits &)> &edit)
{
    CastEdits edits = m_checkSettings.castEdits();
    edit(edits);
    m_checkSettings.setCastEdits(edits);
}

QList<OutlineEntry> LiveOverview::chaptersNow() const
{
    QList<OutlineEntry> entries = m_analysis.outline();
    entries.removeIf([](const OutlineEntry &entry) { return !entry.isChapter; });
    return entries;
}

void LiveOverview::refreshIfDue()
{
    constexpr qsizetype longBook = 300'000;
    constexpr qsizetype someParagraphs = 2000;
    const CastEdits edits = m_checkSettings.castEdits();
    const QString basis =
        QString("%1 %2 ").arg(int(m_analysis.syntax())).arg(chaptersNow().size()) + edits.toJson();
    const qsizetype tolerated = m_isWatched || m_document.text().size() < longBook ? 0 : someParagraphs;
    if (m_job || (basis == m_basis && m_changedCharacters <= tolerated))
        return;
    m_basis = basis;
    m_changedCharacters = 0;
    m_job = inBackground<Found>([analysis = m_analysis.current()] {
        return Found{analysis->chapters(), analysis->cast(), analysis->paces()};
    });
    m_job->onFinished(this, [this](Result<Found> found) {
        m_found = std::move(*found);
        m_job.reset();
        emit changed();
        refreshIfDue();
    });
}

} // namespace stet
