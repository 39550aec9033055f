#pragma once

#include "rewrite/changes.h"
#include "rewrite/guard.h"
#include "rewrite/plan.h"

namespace stet::rewrite {

/// A draft as changes to the selection, with what the guard makes of them.
struct Proposal {
    QString original; ///< The whole selection.
    Edits changes;    ///< Counted from its start.
    QList<Drift> drifts;
    QString heldBy;        ///< Protected words that it would change. If there are any, it cannot be applied.
    Guard guard;           ///< For judging only some of the changes.
    QList<Range> withheld; ///< In `original`. The changes leave these as they are.

    [[nodiscard]] QString text() const { return applyEdits(original, changes); }

    /// The new words of those changes that say something which the original does not.
    [[nodiscard]] QStringList additionsAmong(const Edits &some) const;

    /// text(), as a model may read it.
    [[nodiscard]] QString sendableText() const;
};

/// Makes proposals of drafts. Constructing one may load a dictionary, so do that on another thread.
class Examiner {
public:
    explicit Examiner(Plan plan);

    /// Fails for a draft that is empty, a refusal, wrapped in the model's own talk, or that makes up a source
    /// or a statistic.
    [[nodiscard]] Result<Proposal> examine(const QString &reply) const;

    /// Those of the drafts that pass and differ, the ones that can be applied first. If none passes, it fails
    /// as the first did.
    [[nodiscard]] Result<QList<Proposal>> examineAll(const QStringList &replies) const;

private:
    [[nodiscard]] QString findInvention(const Proposal &proposal) const;

    Plan m_plan;
    Typography m_typography;
    Guard m_guard;
};

/// Fails with ErrorCode::Refused if `reply` declines to rewrite `original`.
[[nodiscard]] Result<void> checkForRefusal(const QString &reply, const QString &original);

/// The first protected words that changes to `selection` would alter; empty if there are none. A protected
/// term may move within the selection, as may verbatimPartsOf() it, but a protected passage may not.
[[nodiscard]] QString findBreach(const Protection &protection, QStringView text, Range selection,
                                 const Edits &changes);

} // namespace stet::rewrite
