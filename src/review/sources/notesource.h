#pragma once

#include "review/reviewcontext.h"

namespace stet {

/// Something that gives notes on a stretch of the book. A review has a list of them, which read each section
/// in turn.
class NoteSource {
public:
    virtual ~NoteSource() = default;

    /// Offers its notes to the context's stream as it finds them, and gives each advisor whom it has served a
    /// status in `result`, which holds those of the sources before. All three must outlive the job.
    ///
    /// Fails only with ErrorCode::TooLong, before any note has been offered.
    [[nodiscard]] virtual JobPtr<void> read(const ReviewContext &context, PlannedSection &section,
                                            SectionResult &result) = 0;

    /// Adds what read() would send.
    virtual void estimate(const ReviewPlan &, const SectionPlan &, const PlannedSection &,
                          SendPreview &) const
    {
    }
};

using NoteSources = std::vector<std::unique_ptr<NoteSource>>;

[[nodiscard]] std::unique_ptr<NoteSource> makePanelSource();
[[nodiscard]] std::unique_ptr<NoteSource> makeChecksSource();

/// Those of a review with or without a model.
[[nodiscard]] inline NoteSources makeSources(bool hasModel)
{
    NoteSources sources;
    if (hasModel)
        sources.push_back(makePanelSource());
    sources.push_back(makeChecksSource());
    return sources;
}

} // namespace stet
