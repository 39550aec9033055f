#pragma once

#include "review/threads.h"

#include <QJsonObject>

namespace stet {

struct Discussion {
    QList<QList<Reply>> replies; ///< For each cluster that was asked about.
    qsizetype strays = 0;        ///< Replies to no thread, or from or to someone who is not in theirs.
};

/// `answer` obeys the panel's schema.
[[nodiscard]] Discussion readDiscussion(const QJsonObject &answer, const QList<Cluster> &clusters);

} // namespace stet
