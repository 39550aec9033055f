#pragma once

#include "document/bookrecord.h"
#include "store/calls.h"
#include "workspace/settings/settings.h"

namespace stet {

/// Stores every call to a model under its run, and reads them back.
class ActivityLog final : public QObject {
    Q_OBJECT

public:
    ActivityLog(Store &store, Settings &settings, Clock &clock);

    /// Comes before the run's first call. A run that is about a document is forgotten with it.
    void beginRun(const QString &runId, BookRecord &document);
    void beginRun(const QString &runId);

    void record(CallRecord call);
    void markDiscarded(const QString &requestId);

    /// Whether prompts and replies are stored too. Turning it off deletes those that were.
    [[nodiscard]] bool keepsText() const;
    void setKeepsText(bool keeps);

    /// The newest first, without prompts and replies.
    [[nodiscard]] JobPtr<QList<Run>> runs();
    [[nodiscard]] JobPtr<Run> run(const QString &id);

signals:
    /// A read that starts after this sees the change.
    void changed();

private:
    Store &m_store;
    Settings &m_settings;
    Clock &m_clock;
};

} // namespace stet
