#include "store/store.h"

#include "manuscript/note.h"
#include "store/databasefile.h"

#include <QDir>

namespace stet {

Store::Store(QString folder) : m_folder(std::move(folder)), m_owner(newId()), m_presence(lockPath(m_owner)) {}

Store::~Store()
{
    m_isClosing = true;
    m_worker.post([this] { m_database.reset(); });
}

void Store::write(std::function<void(Database &)> task)
{
    m_worker.post([this, task = std::move(task)] { std::ignore = transact(task); });
}

void Store::reportNextFailure()
{
    m_worker.post([this] { m_lastFailure.clear(); });
}

void Store::purge()
{
    m_worker.post([this] {
        if (m_database)
            m_database->exec("PRAGMA wal_checkpoint(TRUNCATE)");
    });
}

JobPtr<void> Store::settle()
{
    return m_worker.run<void>([] { return Result<void>(); });
}

QString Store::logPath() const
{
    return databasePath(m_folder) + "-wal";
}

bool Store::isRunning(const QString &owner) const
{
    QLockFile presence(lockPath(owner));
    presence.setStaleLockTime(0); // Only the death of its process frees a lock, however old it is.
    return owner == m_owner || !presence.tryLock();
}

Result<void> Store::transact(const std::function<void(Database &)> &task)
{
    if (!m_database) {
        OpenedDatabase opened = openDatabase(m_folder, &m_isClosing);
        m_database = std::move(opened.database);
        m_presence.tryLock();
        if (opened.problem)
            emit problemFound(*opened.problem);
    }
    Result<void> result = m_database->transact([&] { task(*m_database); });
    if (!result && std::exchange(m_lastFailure, result.error().message) != result.error().message)
        emit problemFound({ErrorCode::Storage, result.error().message, tr("You can still edit and save.")});
    return result;
}

QString Store::lockPath(const QString &owner) const
{
    return QDir(m_folder).filePath("running-" + owner + ".lock");
}

} // namespace stet
