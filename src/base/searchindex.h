#pragma once

#include "base/job.h"

#include <QStringList>

namespace stet {

/// Finds passages by their words.
class SearchIndex {
public:
    virtual ~SearchIndex() = default;

    /// The indexes of the passages that have any of the query's words, the best first. The query is plain
    /// words, with no syntax. Searching the same passages again is quick.
    [[nodiscard]] virtual JobPtr<QList<qsizetype>> find(const QStringList &passages,
                                                        const QString &query) = 0;
};

} // namespace stet
