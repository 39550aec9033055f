#pragma once

#include "review/review.h"

namespace stet {

/// The writer's reply to some notes, put to their advisors.
struct WriterReply {
    /// Its advisors are those who answer. With the scope of the review that gave the notes, the request reads
    /// that review's cache.
    ReviewPlan plan;
    QList<Note> notes;    ///< One by each advisor.
    QList<Reply> replies; ///< The thread so far, which ends with the writer's.
};

struct PanelAnswer {
    QList<Reply> replies;
    QList<Note> changed; ///< The notes that were withdrawn or revised, under their own ids.
    QStringList silent;  ///< The names of the advisors who did not answer.
};

/// Fails with ErrorCode::BadReply if none of the advisors answers.
[[nodiscard]] JobPtr<PanelAnswer> startAnswer(const std::shared_ptr<ModelClient> &client,
                                              const WriterReply &writerReply);

[[nodiscard]] JobPtr<SendPreview> previewAnswer(const std::shared_ptr<ModelClient> &client,
                                                const WriterReply &writerReply);

} // namespace stet
