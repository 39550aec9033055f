#include "store/journals.h"

#include "store/texts.h"

namespace stet::journals {

void begin(Database &database, const Base &base, const QString &owner)
{
    database.exec("DELETE FROM journal_edits WHERE journal = ?", {base.id});
    database.exec("INSERT INTO journals (id, document, owner, text, format) VALUES (?, ?, ?, ?, ?) "
                  "ON CONFLICT (id) DO UPDATE SET document = excluded.document, text = excluded.text, format "
                  "= excluded.format",
                  {base.id, base.document, owner, texts::add(database, base.text), base.format});
}

void append(Database &database, const QString &id, const Edits &steps)
{
    for (const Edit &step : steps) {
        database.exec("INSERT INTO journal_edits (journal, start, length, text) VALUES (?, ?, ?, ?)",
                      {id, qint64(step.range.start), qint64(step.range.length()), step.text.toUtf8()});
    }
}

void setSavedHash(Database &database, const QString &id, const QByteArray &hash)
{
    database.exec("UPDATE journals SET saved_hash = ? WHERE id = ?", {hash, id});
}

void remove(Database &database, const QString &id)
{
    database.exec("DELETE FROM journals WHERE id = ?", {id});
}

QStringList inherit(Database &database, const QString &heir,
                    const std::function<bool(const QString &)> &isRunning)
{
    QStringList ids;
    for (QSqlQuery rows = database.exec("SELECT id, owner FROM journals ORDER BY rowid"); rows.next();) {
        if (!isRunning(rows.value(1).toString()))
            ids.append(rows.value(0).toString());
    }
    for (const QString &id : std::as_const(ids))
        database.exec("UPDATE journals SET owner = ? WHERE id = ?", {heir, id});
    return ids;
}

Contents load(Database &database, const QString &id)
{
    QSqlQuery row = database.exec("SELECT document, text, format, path, saved_hash FROM journals "
                                  "JOIN documents ON documents.id = document WHERE journals.id = ?",
                                  {id});
    if (!row.next())
        return {};
    Contents contents{.base = {id, row.value(0).toLongLong(),
                               texts::load(database, row.value(1).toLongLong()), row.value(2).toByteArray()},
                      .path = row.value(3).toString(),
                      .savedHash = row.value(4).toByteArray()};
    for (QSqlQuery rows = database.exec(
             "SELECT start, length, text FROM journal_edits WHERE journal = ? ORDER BY position", {id});
         rows.next();) {
        const qsizetype start = rows.value(0).toLongLong();
        contents.steps.append(
            {{start, start + rows.value(1).toLongLong()}, texts::fromBlob(rows.value(2).toByteArray())});
    }
    return contents;
}

} // namespace stet::journals
