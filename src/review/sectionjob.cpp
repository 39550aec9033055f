#include "review/sectionjob.h"

#include "review/discussion.h"

namespace stet {

SectionJob::SectionJob(const ReviewContext &context, const NoteSources &sources, PlannedSection section)
    : m_review(context), m_sources(sources), m_section(std::move(section))
{
    startStage(0);
}

void SectionJob::leaveRestToChecks()
{
    const QList<Note> given = m_review.notes.notes(m_section.range);
    for (const QString &id : advisorIds(m_review.plan.advisors)) {
        if (m_outcome.statuses.contains(id))
            continue;
        const bool hasSpoken = std::ranges::count(given, id, &Note::author) > 0;
        m_outcome.statuses[id] = hasChecks(id) ? AdvisorStatus::Fallback
                                 : hasSpoken   ? AdvisorStatus::Unfinished
                                               : AdvisorStatus::NeedsModel;
    }
}

void SectionJob::startStage(size_t index)
{
    if (index < m_sources.size()) {
        m_stage = m_sources[index]->read(m_review, m_section, m_outcome);
    } else {
        leaveRestToChecks();
        m_review.observer.sectionRead(m_section.range, m_outcome.statuses.keys(AdvisorStatus::Done));
        m_stage = startDiscussion(m_review, m_section, m_outcome);
    }
    m_stage->onFinished(this, [this, index](const Result<void> &done) {
        if (!done || m_outcome.stoppedBy || index == m_sources.size())
            finish(done.map([this] { return m_outcome; }));
        else
            startStage(index + 1);
    });
}

} // namespace stet
