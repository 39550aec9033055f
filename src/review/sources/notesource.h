#pragma once

#include "review/reviewcontext.h"

namespace stet {

/// A way of having a model give notes on a section. A review has a list of them, which read each section in
/// turn, for the advisors whom those before have left.
class NoteSource {
public:
    virtual ~NoteSource() = default;

    /// Offers its notes to the context's stream as it finds them, and gives each advisor whom it has served a
    /// status in `result`, which holds those of the sources before. All three must outlive the job.
    ///
    /// Fails only with ErrorCode::TooLong.
    [[nodiscard]] virtual JobPtr<void> read(const ReviewContext &context, PlannedSection &section,
                                            SectionResult &result) = 0;

    /// Whether read() would ask the model nothing.
    [[nodiscard]] virtual bool isStored(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                        const PlannedSection &section) const = 0;

    /// Adds what read() would send.
    virtual void estimate(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                          const PlannedSection &section, SendPreview &preview) const = 0;
};

using NoteSources = std::vector<std::unique_ptr<NoteSource>>;

[[nodiscard]] std::unique_ptr<NoteSource> makeCopyEditSource();
[[nodiscard]] std::unique_ptr<NoteSource> makeContinuitySource();
[[nodiscard]] std::unique_ptr<NoteSource> makePanelSource();

[[nodiscard]] inline NoteSources makeModelSources()
{
    NoteSources sources;
    sources.push_back(makeCopyEditSource());
    sources.push_back(makeContinuitySource());
    sources.push_back(makePanelSource());
    return sources;
}

} // namespace stet
