#pragma once

#include "review/continuity/factsheets.h"
#include "review/continuity/judging.h"
#include "review/sectionplan.h"

namespace stet {

/// The pairs of passages that a review has to judge, and the rulings that are stored. A pair belongs to the
/// section that holds its later passage, or its earlier one if only that is in the review's scope.
class ContinuityPlan {
public:
    /// Leaves out a pair of which the writer has said that it is intended. `sectionPlan` has a story.
    ContinuityPlan(const ReviewPlan &plan, const SectionPlan &sectionPlan, QString cacheKind,
                   const ResultCache::Entries &stored);

    [[nodiscard]] static QString cacheKindFor(const ReviewPlan &plan, const ModelChoice &model);
    [[nodiscard]] const QString &cacheKind() const { return m_cacheKind; }

    /// For when more of the story has been read, or more sheets have been `screened`.
    [[nodiscard]] std::shared_ptr<const ContinuityPlan>
    pairedAgain(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                const ResultCache::Entries &screened) const;

    /// Those that a model has yet to screen.
    [[nodiscard]] const QList<FactSheet> &sheets() const { return m_sheets; }

    struct Entry {
        ContinuityCase pair;
        bool isAtEarlier = false;
        std::optional<Ruling> ruling;

        [[nodiscard]] const ContinuityCase::Side &here() const
        {
            return isAtEarlier ? pair.earlier : pair.later;
        }
        [[nodiscard]] const ContinuityCase::Side &there() const
        {
            return isAtEarlier ? pair.later : pair.earlier;
        }
    };

    /// In the order of the text.
    [[nodiscard]] QList<Entry> entriesIn(Range section) const;
    /// Whether the story of this stretch had to be read or screened for this review.
    [[nodiscard]] bool wasUnread(Range section) const;

private:
    void pair(const ReviewPlan &plan, const SectionPlan &sectionPlan);

    QString m_cacheKind;
    StoryPtr m_firstStory;
    QHash<QByteArray, QByteArray> m_stored;
    QList<Entry> m_entries;
    QList<FactSheet> m_sheets;
    QList<Range> m_firstUnscreened;
};

} // namespace stet
