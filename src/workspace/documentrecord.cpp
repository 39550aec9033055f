#include "workspace/documentrecord.h"

namespace stet {

void DocumentRecord::identify(const QString &path, const QString &text)
{
    m_store.write(
        [id = m_id, path, text](Database &database) { *id = documents::identify(database, path, text); });
    loadValues();
}

void DocumentRecord::resume(DocumentId id)
{
    m_store.write([own = m_id, id](Database &) { *own = id; });
    loadValues();
}

void DocumentRecord::moveTo(const QString &path)
{
    m_store.write([id = m_id, path](Database &database) { *id = documents::saveAs(database, *id, path); });
}

void DocumentRecord::write(std::function<void(Database &, DocumentId)> task)
{
    m_store.write([id = m_id, task = std::move(task)](Database &database) { task(database, *id); });
}

void DocumentRecord::setValue(const QString &key, const QString &value)
{
    m_values.insert(key, value);
    write([key, value](Database &database, DocumentId id) {
        documents::setProperty(database, id, key, value);
    });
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
