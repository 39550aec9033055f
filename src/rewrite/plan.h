#pragma once

#include "checks/checks.h"
#include "manuscript/advisor.h"
#include "manuscript/brief.h"

namespace stet::rewrite {

inline constexpr qsizetype longestSelection = 10'000; ///< In code points, as is the next.
inline constexpr qsizetype longestInstruction = 2'000;

/// What to rewrite, and how. Every range is in this snapshot of the text.
struct Plan {
    QString runId = newId();
    QString text;
    Syntax syntax = Syntax::Markdown;
    QList<Range> withheld; ///< See findWithheld().
    Range selection;
    QString instruction;
    Brief brief;
    Protection protection;
    Advisors panel;
    CheckOptions checks;      ///< For its dictionaries, by which the guard tells names.
    bool speculates = true;   ///< Drafts while the risk is being estimated. The result is the same without.
    bool wantsOthers = false; ///< Asks the call that drafts for up to two more versions.

    /// The selection without the white space at its ends, which models do not keep.
    [[nodiscard]] Range passage() const;

    /// The words at `range` that a model may read.
    [[nodiscard]] QString sendable(Range range) const;

    /// What a model is shown on either side of the passage.
    [[nodiscard]] QString textBefore() const;
    [[nodiscard]] QString textAfter() const;

    /// Why no model could be asked for this.
    [[nodiscard]] Result<void> check() const;
    [[nodiscard]] Result<void> checkSelection() const;

    [[nodiscard]] bool isWhollyProtected() const;

    /// What code can see must survive: figures, formulas, citations, links, footnote marks and protected
    /// words.
    [[nodiscard]] QStringList constraints() const;
};

/// The formulas, cross-references and other markup in `text` that a rewrite must keep letter for letter.
[[nodiscard]] QStringList verbatimPartsOf(QStringView text);

} // namespace stet::rewrite
