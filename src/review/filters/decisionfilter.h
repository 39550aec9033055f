#pragma once

#include "review/filters/notefilter.h"
#include "review/review.h"

namespace stet {

/// Keeps out what the writer had refused, muted or protected when the review began.
class DecisionFilter final : public NoteFilter {
public:
    explicit DecisionFilter(const ReviewPlan &plan) : m_plan(plan) {}

    [[nodiscard]] Outcome judge(const Note &note) const override
    {
        return m_plan.mutedKinds.contains(note.kind())
                       || m_plan.decisions.ruleOut(note, m_plan.analysis->text())
                   ? Outcome::RuleOut
                   : Outcome::Pass;
    }

private:
    const ReviewPlan &m_plan;
};

} // namespace stet
