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

qsizetype LiveOverview::startOf(qsizetype scene) const
{
    return scenesNow().value(scene).range.start;
}

qsizetype LiveOverview::sceneAt(qsizetype position) const
{
    const qsizetype scene = stet::sceneAt(scenesNow(), std::min(position, m_document.text().size() - 1));
    return scene < scenes().size() ? scene : -1;
}

void LiveOverview::editCast(const std::function<void(CastEdits &)> &edit)
{
    CastEdits edits = m_checkSettings.castEdits();
    edit(edits);
    m_checkSettings.setCastEdits(edits);
}

QList<OutlineEntry> LiveOverview::scenesNow() const
{
    QList<OutlineEntry> entries = m_analysis.outline();
    entries.removeIf([](const OutlineEntry &entry) { return !entry.isScene; });
    return entries;
}

void LiveOverview::refreshIfDue()
{
    constexpr qsizetype longBook = 300'000;
    constexpr qsizetype someParagraphs = 2000;
    const CastEdits edits = m_checkSettings.castEdits();
    const QString basis =
        QString("%1 %2 ").arg(int(m_analysis.syntax())).arg(scenesNow().size()) + edits.toJson();
    const qsizetype tolerated = m_isWatched || m_document.text().size() < longBook ? 0 : someParagraphs;
    if (m_job || (basis == m_basis && m_changedCharacters <= tolerated))
        return;
    m_basis = basis;
    m_changedCharacters = 0;
    m_job = std::make_unique<BackgroundJob<Found>>(
        [text = m_document.text(), syntax = m_analysis.syntax(), edits] {
            const Manuscript manuscript(text, syntax);
            return Found{SceneList(manuscript), findCast(manuscript, edits), measurePacing(manuscript)};
        });
    m_job->onFinished(this, [this](Result<Found> found) {
        m_found = std::move(*found);
        m_job.reset();
        emit changed();
        refreshIfDue();
    });
}

} // namespace stet
