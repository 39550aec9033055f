#pragma once

#include "base/serialworker.h"
#include "store/database.h"

#include <QLockFile>

namespace stet {

/// The database on a thread of its own, so that typing never waits for it. Each task is one transaction,
/// and tasks run in the order given. The file is opened by the first of them.
class Store final : public QObject {
    Q_OBJECT

public:
    explicit Store(QString folder);
    ~Store() override;

    template<typename T>
    [[nodiscard]] JobPtr<T> run(std::function<T(Database &)> task)
    {
        return m_worker.run<T>([this, task = std::move(task)] {
            T value{};
            return transact([&](Database &database) { value = task(database); }).map([&] {
                return std::move(value);
            });
        });
    }

    /// Done even if the store is destroyed first. A failure is reported by problemFound().
    void write(std::function<void(Database &)> task);

    /// Has problemFound() tell of the next failure even if it is like the last.
    void reportNextFailure();

    /// Overwrites what earlier tasks deleted, of which the write-ahead log would otherwise keep a copy.
    void purge();

    /// Finishes once every task given so far is done.
    [[nodiscard]] JobPtr<void> settle();

    /// The file that changes whenever any copy of Stet writes.
    [[nodiscard]] QString logPath() const;

    /// Marks rows as belonging to this running copy of Stet.
    [[nodiscard]] const QString &owner() const { return m_owner; }

    /// Whether the copy that marked a row is still running. For use inside a task.
    [[nodiscard]] bool isRunning(const QString &owner) const;

signals:
    /// Emitted on the store's thread, once for each run of like failures.
    void problemFound(const stet::Error &problem);

private:
    Result<void> transact(const std::function<void(Database &)> &task);
    [[nodiscard]] QString lockPath(const QString &owner) const;

    const QString m_folder;
    const QString m_owner;
    std::atomic<bool> m_isClosing = false;

    // Used only on the worker's thread.
    std::unique_ptr<Database> m_database;
    QLockFile m_presence;
    QString m_lastFailure;

    SerialWorker m_worker; ///< Last, so that its tasks are done before the rest is destroyed.
};

} // namespace stet
