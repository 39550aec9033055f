#include "workspace/documentrecord.h"

namespace stet {

void DocumentRecord::identify(const QString &path, const QString &text)
{
    m_findId =
        remembered([path, text](Database &database) { return documents::identify(database, path, text); });
    loadValues();
}

void DocumentRecord::resume(DocumentId id)
{
    m_findId = [id](Database &) { return id; };
    loadValues();
}

void DocumentRecord::moveTo(const QString &path)
{
    m_findId = remembered([findOldId = m_findId, path](Database &database) {
        return documents::saveAs(database, findOldId(database), path);
    });
    m_store.write(m_findId);
}

void DocumentRecord::write(std::function<void(Database &, DocumentId)> task)
{
    m_store.write([findId = m_findId, task = std::move(task)](Database &database) {
        task(database, findId(database));
    });
}

void DocumentRecord::setValue(const QString &key, const QString &value)
{
    m_values.insert(key, value);
    write([key, value](Database &database, DocumentId id) {
        documents::setProperty(database, id, key, value);
    });
}

/// An id counts only once it is committed: after a rollback, SQLite gives it to the next new document.
DocumentRecord::IdFinder DocumentRecord::remembered(IdFinder find)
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

void DocumentRecord::loadValues()
{
    m_loading = read<QHash<QString, QString>>(documents::properties);
    m_loading->onFinished(this, [this](const Result<QHash<QString, QString>> &stored) {
        QHash<QString, QString> values = stored.value_or(QHash<QString, QString>());
        values.insert(m_values); // What was set meanwhile is newer.
        m_values = values;
        m_isLoaded = true;
        emit loaded();
    });
}

} // namespace stet
