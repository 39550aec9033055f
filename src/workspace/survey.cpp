#include "workspace/survey.h"

#include "base/backgroundjob.h"

namespace stet {

Survey::Survey(const Document &document, const Structure &structure, Proofing &proofing)
    : m_document(document), m_structure(structure), m_proofing(proofing)
{
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        for (const Edit &edit : edits)
            m_unsurveyed += edit.range.length() + edit.text.size();
    });
    connect(&structure, &Structure::changed, this, &Survey::refreshIfDue);
    connect(&proofing, &Proofing::changed, this, [this] {
        if (!m_basis.isEmpty()) // Otherwise nobody is editing the document.
            refreshIfDue();
    });
}

void Survey::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched)
        refreshIfDue();
}

qsizetype Survey::startOf(qsizetype scene) const
{
    return scenesNow().value(scene).range.start;
}

qsizetype Survey::sceneAt(qsizetype position) const
{
    const qsizetype scene = stet::sceneAt(scenesNow(), std::min(position, m_document.text().size() - 1));
    return scene < scenes().size() ? scene : -1;
}

void Survey::editCast(const std::function<void(CastEdits &)> &edit)
{
    CastEdits edits = m_proofing.castEdits();
    edit(edits);
    m_proofing.setCastEdits(edits);
}

QList<OutlineEntry> Survey::scenesNow() const
{
    QList<OutlineEntry> entries = m_structure.outline();
    entries.removeIf([](const OutlineEntry &entry) { return !entry.isScene; });
    return entries;
}

void Survey::refreshIfDue()
{
    constexpr qsizetype longBook = 300'000;
    constexpr qsizetype someParagraphs = 2000;
    const CastEdits edits = m_proofing.castEdits();
    const QString basis =
        QString("%1 %2 ").arg(int(m_structure.syntax())).arg(scenesNow().size()) + edits.toJson();
    const qsizetype tolerated = m_isWatched || m_document.text().size() < longBook ? 0 : someParagraphs;
    if (m_job || (basis == m_basis && m_unsurveyed <= tolerated))
        return;
    m_basis = basis;
    m_unsurveyed = 0;
    m_job = std::make_unique<BackgroundJob<Found>>(
        [text = m_document.text(), syntax = m_structure.syntax(), edits] {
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
