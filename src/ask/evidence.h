#pragma once

#include "ask/question.h"
#include "ask/tool.h"

namespace stet::ask {

/// What an answer is written from.
struct Evidence {
    QList<Extract> extracts; ///< The most relevant comes last, next to the question.
    QStringList omitted;     ///< The titles of what was found and is not among them.

    [[nodiscard]] QString text() const;
    /// Tells the writer which chapters were cut to fit; empty if none was.
    [[nodiscard]] QString cutNotice() const;
};

/// Ranks the findings against the question, and keeps what matters most within `tokens`. `subjects` are
/// further words that were searched for.
[[nodiscard]] Evidence selectEvidence(const Analysis &analysis, const Question &question,
                                      const QList<Finding> &findings, const QStringList &subjects,
                                      qint64 tokens);

/// One tool's result for the model that called it, within `tokens`.
[[nodiscard]] ToolResult presentResult(const Result<Finding> &result, const ContentWords &focus,
                                       qint64 tokens);

} // namespace stet::ask
