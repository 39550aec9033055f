#pragma once

#include "review/reviewcontext.h"
#include "review/threads.h"

namespace stet {

struct Discussion {
    QList<QList<Reply>> replies; ///< For each cluster that was asked about.
    qsizetype strays = 0;        ///< Replies to no thread, or from or to someone who is not in theirs.
};

/// `answer` obeys the panel's schema.
[[nodiscard]] Discussion readDiscussion(const QJsonObject &answer, const QList<Cluster> &clusters);

/// Makes a thread of each cluster of a section's notes, and has the model speak in those that are new, all in
/// one request. Adds them to `result`, and never fails. All three must outlive the job.
[[nodiscard]] JobPtr<void> startDiscussion(const ReviewContext &context, PlannedSection &section,
                                           SectionResult &result);

} // namespace stet
