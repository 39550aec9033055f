#pragma once

#include "base/clock.h"
#include "base/resultcache.h"
#include "document/properties.h"
#include "store/documents.h"
#include "store/store.h"

#include <atomic>

namespace stet {

/// One document's door to the store. Opening a file does not wait for the database, so the document's id
/// is known only to the tasks. The first of them finds it, or the next if that one fails.
class BookRecord final : public QObject, public ResultCache {
    Q_OBJECT

public:
    using Task = std::function<void(Database &, DocumentId)>;

    BookRecord(Store &store, Clock &clock);

    /// Comes before any other task.
    void identify(const QString &path, const QString &text);

    /// Carries on with a document that is stored already, instead of identify().
    void resume(DocumentId id);

    /// The folder from which a book's labels count. Empty for a lone file.
    [[nodiscard]] const QString &base() const { return m_base; }
    /// After Save As, with the text that the file had before.
    void moveTo(const QString &path, const QString &overwritten);

    template<typename T>
    [[nodiscard]] JobPtr<T> run(std::function<T(Database &, DocumentId)> task)
    {
        return m_store.run<T>([findId = m_findId, task = std::move(task)](Database &database) {
            return task(database, findId(database));
        });
    }

    void write(Task task);

    /// If the task fails, it is done again twice a minute, until it succeeds or another takes its `key`.
    void writeUntilStored(const QString &key, Task task);

    /// Does those tasks again now.
    void retry();

    /// Comes before a write of whose failure the writer must hear, even if they have heard of others like it.
    void reportNextFailure() { m_store.reportNextFailure(); }

    [[nodiscard]] QString logPath() const { return m_store.logPath(); }
    [[nodiscard]] const QString &owner() const { return m_store.owner(); }

    /// Empty until the values are loaded.
    template<typename T>
    [[nodiscard]] T value(const Property<T> &property) const
    {
        return QVariant(m_values.value(property.key)).template value<T>();
    }

    template<typename T>
    void setValue(const Property<T> &property, const std::type_identity_t<T> &value)
    {
        store(property.key, QVariant(value).toString());
    }

    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }

    [[nodiscard]] JobPtr<Entries> load(const QString &kind) override;
    void save(const QString &kind, const Entries &entries) override;

signals:
    void loaded();
    /// A load() from now on has the new entries.
    void resultsSaved(const QString &kind);

private:
    using IdFinder = std::function<DocumentId(Database &)>;

    struct Owed {
        Task task;
        std::atomic<bool> isStored = false; ///< Set on the store's thread.
    };

    [[nodiscard]] static IdFinder remembered(IdFinder find);
    void attempt(const std::shared_ptr<Owed> &owed);
    void loadValues();
    void store(const QString &key, const QString &value);

    Store &m_store;
    QString m_base;
    IdFinder m_findId = [](Database &) { return DocumentId(); };
    QHash<QString, QString> m_values;
    JobPtr<QHash<QString, QString>> m_loading;
    bool m_isLoaded = false;
    QHash<QString, std::shared_ptr<Owed>> m_owed;
    Alarm m_retry;
};

} // namespace stet
