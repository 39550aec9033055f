#pragma once

#include "story/modelcontext.h"

namespace stet {

/// 0 if either has no length.
[[nodiscard]] double cosineOf(const QList<float> &a, const QList<float> &b);

struct Nearness {
    QList<qsizetype> order; ///< Of the texts that have a vector, the nearest first.
    qsizetype missing = 0;  ///< How many have none yet.
};

/// Ranks texts by their embeddings, which are kept until the text changes. One job embeds a bounded number,
/// so a long book is covered over several searches. The context must have a cache.
[[nodiscard]] JobPtr<Nearness> rankByMeaning(const ModelContext &context, const QStringList &texts,
                                             const QString &query);

} // namespace stet
