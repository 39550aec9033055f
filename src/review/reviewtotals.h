#pragma once

#include "review/reviewcontext.h"

namespace stet {

/// Adds up the results of a review's sections, which may come in any order.
class ReviewTotals {
public:
    /// `plan` must outlive this.
    ReviewTotals(const ReviewPlan &plan, bool hasModel) : m_plan(plan), m_hasModel(hasModel) {}

    void add(const Section &section, const SectionResult &result);

    /// Whether any advisor has got anywhere.
    [[nodiscard]] bool hasResult() const { return m_hasResult; }

    /// `sections` are all of the review's, reached or not.
    [[nodiscard]] ReviewResult total(const QList<PlannedSection> &sections, const QList<Note> &notes) const;

private:
    const ReviewPlan &m_plan;
    bool m_hasModel;
    bool m_hasResult = false;
    qsizetype m_added = 0;
    ReviewResult m_sum;
    QMap<qsizetype, QStringList> m_warnings; ///< By the start of their section.
};

} // namespace stet
