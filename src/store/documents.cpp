#include "store/documents.h"

#include "store/conversations.h"
#include "store/results.h"
#include "store/texts.h"

#include <QFileInfo>

namespace stet::documents {
namespace {

DocumentId create(Database &database, const QString &path)
{
    return database.exec("INSERT INTO documents (path) VALUES (NULLIF(?, ''))", {path})
        .lastInsertId()
        .toLongLong();
}

QVariant findByPath(Database &database, const QString &path)
{
    return database.value("SELECT id FROM documents WHERE path = ?", {path});
}

QVariant findMoved(Database &database, const QByteArray &hash)
{
    QSqlQuery rows = database.exec(
        "SELECT id, path FROM documents WHERE hash = ? AND path IS NOT NULL ORDER BY id DESC", {hash});
    while (rows.next()) {
        if (!QFileInfo::exists(rows.value(1).toString()))
            return rows.value(0);
    }
    return {};
}

} // namespace

DocumentId identify(Database &database, const QString &path, QStringView text)
{
    if (path.isEmpty())
        return create(database, path);
    const QByteArray hash = texts::hashOf(text);
    QVariant known = findByPath(database, path);
    if (!known.isValid() && !text.trimmed().isEmpty())
        known = findMoved(database, hash);
    const DocumentId id = known.isValid() ? known.toLongLong() : create(database, path);
    database.exec("UPDATE documents SET path = ?, hash = ? WHERE id = ?", {path, hash, id});
    return id;
}

void setSavedText(Database &database, DocumentId id, QStringView text)
{
    database.exec("UPDATE documents SET hash = ? WHERE id = ?", {texts::hashOf(text), id});
}

DocumentId saveAs(Database &database, DocumentId id, const QString &path)
{
    const QVariant replaced = findByPath(database, path);
    if (replaced.isValid() && replaced.toLongLong() == id)
        return id;
    // The history of a file that is written over stays with its path. Its notes were on other words.
    const DocumentId target = replaced.isValid() ? replaced.toLongLong() : create(database, path);
    database.exec("DELETE FROM notes WHERE document = ?", {target});
    database.exec("DELETE FROM threads WHERE document = ?", {target});
    for (const auto &[table, columns] : std::initializer_list<std::pair<QString, QString>>{
             {"notes", "id, text, note"},
             {"threads", "id, thread"},
             {"properties", "key, value"},
             {"snapshots", "text, taken, kind, name, words"}}) {
        database.exec(
            QString("INSERT OR REPLACE INTO %1 (document, %2) SELECT ?, %2 FROM %1 WHERE document = ?")
                .arg(table, columns),
            {target, id});
    }
    results::copy(database, id, target);
    conversations::copy(database, id, target);
    database.exec("UPDATE runs SET document = ? WHERE document = (SELECT id FROM documents WHERE id = ? AND "
                  "path IS NULL)",
                  {target, id});
    database.exec("DELETE FROM documents WHERE id = ? AND path IS NULL", {id});
    return target;
}

void remove(Database &database, DocumentId id)
{
    database.exec("DELETE FROM documents WHERE id = ?", {id});
    texts::removeUnused(database);
}

QHash<QString, QString> properties(Database &database, DocumentId id)
{
    QHash<QString, QString> found;
    for (QSqlQuery rows = database.exec("SELECT key, value FROM properties WHERE document = ?", {id});
         rows.next();)
        found.insert(rows.value(0).toString(), rows.value(1).toString());
    return found;
}

void setProperty(Database &database, DocumentId id, const QString &key, const QString &value)
{
    database.exec("INSERT OR REPLACE INTO properties VALUES (?, ?, ?)", {id, key, value});
}

} // namespace stet::documents
