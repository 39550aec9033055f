#include "document/bookrecord.h"

#include "document/folder/foldercontents.h"
#include "document/renames.h"
#include "document/storedfiles.h"
#include "store/results.h"

namespace stet {

BookRecord::BookRecord(Store &store, Clock &clock) : m_store(store), m_retry(clock, [this] { retry(); }) {}

void BookRecord::identify(const QString &path, const QString &text)
{
    m_base = isBookText(text) ? baseOfBook(path) : QString();
    m_findId = remembered([path, text, base = m_base](Database &database) {
        if (base.isEmpty())
            releaseRenamed(database, path, text);
        else
            StoredFiles(base, text).identify(database);
        return documents::identify(database, path, text);
    });
    loadValues();
}

void BookRecord::resume(DocumentId id)
{
    m_findId = [id](Database &) { return id; };
    loadValues();
}

void BookRecord::moveTo(const QString &path, const QString &overwritten)
{
    m_findId = remembered([findOldId = m_findId, path, overwritten](Database &database) {
        return documents::saveAs(database, findOldId(database), path, overwritten);
    });
    m_store.write(m_findId);
}

void BookRecord::write(Task task)
{
    m_store.write([findId = m_findId, task = std::move(task)](Database &database) {
        task(database, findId(database));
    });
}

void BookRecord::writeUntilStored(const QString &key, Task task)
{
    const auto owed = std::make_shared<Owed>();
    owed->task = std::move(task);
    m_owed.insert(key, owed);
    attempt(owed);
}

void BookRecord::retry()
{
    m_owed.removeIf([](const auto &entry) { return entry.value()->isStored.load(); });
    for (const std::shared_ptr<Owed> &owed : std::as_const(m_owed))
        attempt(owed);
}

void BookRecord::store(const QString &key, const QString &value)
{
    m_values.insert(key, value);
    writeUntilStored(key, [key, value](Database &database, DocumentId id) {
        documents::setProperty(database, id, key, value);
    });
}

JobPtr<ResultCache::Entries> BookRecord::load(const QString &kind)
{
    return run<Entries>(
        [kind](Database &database, DocumentId id) { return results::load(database, id, kind); });
}

void BookRecord::save(const QString &kind, const Entries &entries)
{
    write([=](Database &database, DocumentId id) { results::save(database, id, kind, entries); });
    emit resultsSaved(kind);
}

/// An id counts only once it is committed: after a rollback, SQLite gives it to the next new document.
BookRecord::IdFinder BookRecord::remembered(IdFinder find)
{
    struct Memory {
        IdFinder find; ///< Until the id is known.
        DocumentId id = 0;
    };
    return [memory = std::make_shared<Memory>(Memory{std::move(find)})](Database &database) {
        if (memory->find) {
            memory->id = memory->find(database);
            database.whenCommitted([memory] { memory->find = nullptr; });
        }
        return memory->id;
    };
}

void BookRecord::attempt(const std::shared_ptr<Owed> &owed)
{
    write([owed](Database &database, DocumentId id) {
        if (owed->isStored) // By an attempt that was still waiting when this one was made.
            return;
        owed->task(database, id);
        database.whenCommitted([owed] { owed->isStored = true; });
    });
    if (!m_retry.isActive())
        m_retry.start(std::chrono::seconds(30));
}

void BookRecord::loadValues()
{
    m_loading = run<QHash<QString, QString>>(documents::properties);
    m_loading->onFinished(this, [this](const Result<QHash<QString, QString>> &stored) {
        QHash<QString, QString> values = stored.value_or(QHash<QString, QString>());
        values.insert(m_values); // What was set meanwhile is newer.
        m_values = values;
        m_isLoaded = true;
        emit loaded();
    });
}

} // namespace stet
