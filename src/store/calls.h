#pragma once

#include "llm/callrecord.h"
#include "store/documents.h"

namespace stet {

/// One thing that the writer asked for, with every call that it took.
struct Run {
    QString id;
    QString document; ///< Its path; empty if it has none.
    QDateTime started;
    QList<CallRecord> calls; ///< In the order in which they were sent.
};

} // namespace stet

/// The account of every call to a model.
namespace stet::calls {

void beginRun(Database &database, const QString &runId, const QDateTime &started,
              std::optional<DocumentId> document = {});

/// A call whose run was never begun, or has been removed with its document, is not stored.
void add(Database &database, const CallRecord &call);

/// Changes the status of the request's attempt that was done, if there is one.
void markDiscarded(Database &database, const QString &requestId);

/// The newest first, without the text of prompts and replies.
[[nodiscard]] QList<Run> loadAll(Database &database);
[[nodiscard]] std::optional<Run> load(Database &database, const QString &runId);

void removeTexts(Database &database);
void removeRuns(Database &database, DocumentId document);

} // namespace stet::calls
