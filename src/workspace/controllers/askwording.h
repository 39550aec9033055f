#pragma once

#include "ask/conversation.h"

/// What the window and the command line both say about an answer, in the same words.
namespace stet::wording {

/// A stretch of an answer: a quotation, the mark that follows one that is not verified, or neither.
struct AnswerRun {
    QString text;
    const Quotation *quotation = nullptr;
    bool isMark = false;
};

/// All of the answer, in order. The runs point into the exchange.
[[nodiscard]] QList<AnswerRun> runsOf(const ask::Exchange &exchange);

/// For a person, who reads from the top: the chapters asked about, then the rest from the most relevant down.
[[nodiscard]] QList<ask::Extract> evidenceToShow(const ask::Exchange &exchange);

/// Stands above evidence that no model has read.
[[nodiscard]] QString evidenceOnly(const ask::Exchange &exchange);

/// The caveats, after a word on any notes that were left.
[[nodiscard]] QStringList remarksOn(const ask::Exchange &exchange);

[[nodiscard]] QString omitted(const ask::Evidence &evidence);

} // namespace stet::wording
