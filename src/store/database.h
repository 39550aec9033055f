#pragma once

#include "base/result.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>

#include <atomic>
#include <chrono>
#include <functional>

namespace stet {

/// One connection to SQLite, for use on the thread that made it.
///
/// Statements do not return errors. The first one is kept, later statements do nothing, and transact()
/// rolls back and reports it. So a repository reads as plain SQL, and still cannot half succeed.
class Database {
public:
    enum class Access { ReadWrite, ReadOnly };

    /// Waits for another program's lock end sooner once `isClosing`, which must outlive the connection, is
    /// set.
    explicit Database(const QString &path, Access access = Access::ReadWrite,
                      const std::atomic<bool> *isClosing = nullptr);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs a statement with a value for each `?`. Null strings are bound as empty ones.
    QSqlQuery exec(const QString &sql, const QVariantList &values = {});

    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// Fails the transaction for a reason that SQLite cannot see.
    void reportDamage(const QString &what);

    Result<void> transact(const std::function<void()> &work);

    /// Calls `confirm` once the transaction under way is committed, and never if it fails.
    void whenCommitted(std::function<void()> confirm) { m_confirmations.push_back(std::move(confirm)); }

    /// The failure that is being kept, if any.
    [[nodiscard]] Result<void> status() const;
    [[nodiscard]] bool isDamaged() const;

private:
    [[nodiscard]] std::chrono::seconds patience() const;

    const std::atomic<bool> *m_isClosing;
    bool m_wasLockedOut = false; ///< Since the last transaction that succeeded.
    QString m_connection;
    QSqlError m_error;
    std::vector<std::function<void()>> m_confirmations;
};

} // namespace stet
