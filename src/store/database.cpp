#include "store/database.h"

#include "base/tr.h"
#include "manuscript/note.h"

#include <QSqlDatabase>

namespace stet {
namespace {

constexpr int sqliteBusy = 5;
constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;

int primaryCode(const QSqlError &error)
{
    return error.nativeErrorCode().toInt() & 0xFF;
}

} // namespace

Database::Database(const QString &path, Access access, const std::atomic<bool> *isClosing)
    : m_isClosing(isClosing), m_connection(newId())
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    QString options = "QSQLITE_BUSY_TIMEOUT=50"; // For one try. See exec().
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
    const auto attempt = [&] {
        const bool isPrepared = query.prepare(sql);
        for (const QVariant &value : values)
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? QString("")
                                                                                                 : value);
        return isPrepared && query.exec();
    };
    const auto began = std::chrono::steady_clock::now();
    while (!attempt()) {
        const bool isLocked = primaryCode(query.lastError()) == sqliteBusy;
        if (!isLocked || std::chrono::steady_clock::now() - began >= patience()) {
            m_wasLockedOut |= isLocked;
            m_error = query.lastError();
            break;
        }
    }
    return query;
}

/// A lock that has outlasted one wait is not waited for again, or a queue of tasks would take minutes.
std::chrono::seconds Database::patience() const
{
    if (m_wasLockedOut)
        return {};
    return std::chrono::seconds(m_isClosing && *m_isClosing ? 2 : 15);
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
    m_wasLockedOut = false;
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
    const int code = primaryCode(m_error);
    return code == sqliteCorrupt || code == sqliteNotADatabase;
}

} // namespace stet
