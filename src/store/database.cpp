#include "store/database.h"

#include "base/tr.h"
#include "manuscript/note.h"

#include <QSqlDatabase>

namespace stet {
namespace {

constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;

} // namespace

Database::Database(const QString &path, Access access) : m_connection(newId())
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    QString options = "QSQLITE_BUSY_TIMEOUT=15000";
    if (access == Access::ReadOnly)
        options += ";QSQLITE_OPEN_READONLY";
    database.setConnectOptions(options);
    if (!database.open())
        m_error = database.lastError();
    exec("PRAGMA foreign_keys = ON");
    exec("PRAGMA secure_delete = ON"); // What the writer has Stet forget must not linger in free pages.
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::exec(const QString &sql, const QVariantList &values)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    if (m_error.isValid())
        return query;
    query.setForwardOnly(true);
    const bool isPrepared = query.prepare(sql);
    for (const QVariant &value : values)
        query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? QString("")
                                                                                             : value);
    if (!isPrepared || !query.exec())
        m_error = query.lastError();
    return query;
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = exec(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::reportDamage(const QString &what)
{
    if (!m_error.isValid())
        m_error = QSqlError({}, what, QSqlError::StatementError, QString::number(sqliteCorrupt));
}

Result<void> Database::transact(const std::function<void()> &work)
{
    m_error = {};
    // Taking the write lock at once lets SQLite wait for another copy of Stet instead of failing.
    exec("BEGIN IMMEDIATE");
    if (!m_error.isValid())
        work();
    exec("COMMIT");
    const auto confirmations = std::exchange(m_confirmations, {});
    if (m_error.isValid()) {
        QSqlDatabase::database(m_connection, false).rollback();
        return status();
    }
    for (const auto &confirm : confirmations)
        confirm();
    return {};
}

Result<void> Database::status() const
{
    if (!m_error.isValid())
        return {};
    const QString cause = m_error.databaseText().isEmpty() ? m_error.text() : m_error.databaseText();
    return fail(ErrorCode::Storage, Tr::tr("Stet’s database of notes and history failed: %1.").arg(cause));
}

bool Database::isDamaged() const
{
    const int code = m_error.nativeErrorCode().toInt() & 0xFF;
    return code == sqliteCorrupt || code == sqliteNotADatabase;
}

} // namespace stet
