#include "store/documents.h"

#include "store/conversations.h"
#include "store/notes.h"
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

QList<Whereabouts> select(Database &database, const QString &condition, const QVariant &value)
{
    QList<Whereabouts> found;
    for (QSqlQuery rows = database.exec(
             "SELECT id, path, hash FROM documents WHERE " + condition + " ORDER BY id DESC", {value});
         rows.next();)
        found.append({rows.value(0).toLongLong(), rows.value(1).toString(), rows.value(2).toByteArray()});
    return found;
}

std::optional<Whereabouts> findMoved(Database &database, const QByteArray &hash)
{
    for (const Whereabouts &document : withText(database, hash)) {
        if (!QFileInfo::exists(document.path))
            return document;
    }
    return {};
}

} // namespace

std::optional<Whereabouts> at(Database &database, const QString &path)
{
    const QList<Whereabouts> found = select(database, "path = ?", path);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<Whereabouts> withText(Database &database, const QByteArray &hash)
{
    return select(database, "hash = ?", hash);
}

void release(Database &database, DocumentId id)
{
    database.exec("UPDATE documents SET path = NULL WHERE id = ?", {id});
}

DocumentId identify(Database &database, const QString &path, QStringView text)
{
    if (path.isEmpty())
        return create(database, path);
    const QByteArray hash = texts::hashOf(text);
    std::optional<Whereabouts> known = at(database, path);
    if (!known && !text.trimmed().isEmpty())
        known = findMoved(database, hash);
    const DocumentId id = known ? known->id : create(database, path);
    database.exec("UPDATE documents SET path = ?, hash = ? WHERE id = ?", {path, hash, id});
    return id;
}

void setSavedText(Database &database, DocumentId id, QStringView text)
{
    const QByteArray hash = texts::hashOf(text);
    database.exec("UPDATE documents SET hash = ? WHERE id = ? AND hash IS NOT ?", {hash, id, hash});
}

DocumentId saveAs(Database &database, DocumentId id, const QString &path, QStringView overwritten)
{
    const std::optional<Whereabouts> replaced = at(database, path);
    if (replaced && replaced->id == id)
        return id;

    // The history of a file that is written over stays with its path.
    const DocumentId target = replaced ? replaced->id : create(database, path);
    notes::shelve(database, target, overwritten);
    for (const auto &[table, columns] : std::initializer_list<std::pair<QString, QString>>{
             {"notes", "id, text, note, shelf"},
             {"threads", "id, thread, shelf"},
             {"properties", "key, value"},
             {"snapshots", "text, taken, kind, name, words, words_lost"}}) {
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
