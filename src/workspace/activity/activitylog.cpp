#include "workspace/activity/activitylog.h"

namespace stet {
namespace {

const Setting<bool> keepTextSetting{"activity/keepText", false};

} // namespace

ActivityLog::ActivityLog(Store &store, Settings &settings, Clock &clock)
    : m_store(store), m_settings(settings), m_clock(clock)
{
}

void ActivityLog::beginRun(const QString &runId, BookRecord &document)
{
    document.write([runId, now = m_clock.now()](Database &database, DocumentId id) {
        calls::beginRun(database, runId, now, id);
    });
    emit changed();
}

void ActivityLog::beginRun(const QString &runId)
{
    m_store.write(
        [runId, now = m_clock.now()](Database &database) { calls::beginRun(database, runId, now); });
    emit changed();
}

void ActivityLog::record(CallRecord call)
{
    if (!keepsText()) {
        call.prompt.clear();
        call.reply.clear();
    }
    m_store.write([call = std::move(call)](Database &database) { calls::add(database, call); });
    emit changed();
}

void ActivityLog::markDiscarded(const QString &requestId)
{
    m_store.write([requestId](Database &database) { calls::markDiscarded(database, requestId); });
    emit changed();
}

bool ActivityLog::keepsText() const
{
    return m_settings.get(keepTextSetting);
}

void ActivityLog::setKeepsText(bool keeps)
{
    if (keeps == keepsText())
        return;
    m_settings.set(keepTextSetting, keeps);
    if (!keeps) {
        m_store.write(calls::removeTexts);
        m_store.purge();
    }
    emit changed();
}

JobPtr<QList<Run>> ActivityLog::runs()
{
    return m_store.run<QList<Run>>(calls::loadAll);
}

JobPtr<Run> ActivityLog::run(const QString &id)
{
    return mapped<std::optional<Run>, Run>(
        m_store.run<std::optional<Run>>([id](Database &database) { return calls::load(database, id); }),
        [id](const Result<std::optional<Run>> &found) -> Result<Run> {
            if (!found)
                return fail(found.error());
            if (!*found)
                return fail(ErrorCode::BadInput, tr("There is no run “%1”.").arg(id),
                            tr("“stet activity” lists them."));
            return **found;
        });
}

} // namespace stet
