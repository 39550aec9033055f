#pragma once

#include "review/sources/notesource.h"

namespace stet {

/// Takes one section through the sources, and then through its discussion. Fails as a source does.
class SectionJob final : public Job<SectionResult> {
public:
    /// `context` and `sources` must outlive it.
    SectionJob(const ReviewContext &context, const NoteSources &sources, PlannedSection section);

private:
    void startStage(size_t index);
    void leaveRestToChecks();

    const ReviewContext &m_review;
    const NoteSources &m_sources;
    PlannedSection m_section;
    SectionResult m_outcome;
    JobPtr<void> m_stage;
};

} // namespace stet
