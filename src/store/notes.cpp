#include "store/notes.h"

#include "manuscript/notecodec.h"
#include "manuscript/notemerge.h"
#include "store/texts.h"

namespace stet::notes {
namespace {

/// Reads a row of id and JSON. A damaged one is left where it is, and does not cost the others.
template<typename T>
std::optional<T> readRow(const QSqlQuery &row)
{
    try {
        T value{.id = row.value(0).toString()};
        from_json(Json::parse(row.value(1).toByteArray()), value);
        return value;
    } catch (const std::exception &error) {
        qWarning("A stored note cannot be read: %s", error.what());
        return {};
    }
}

/// What to store for `mine`; nothing if it is to stay deleted.
template<typename T, typename Differs>
std::optional<T> reconciled(QSqlQuery row, const T &mine, const QHash<QString, T> &known, Differs differs)
{
    const auto base = known.constFind(mine.id);
    if (base == known.cend())
        return mine;
    if (!row.next())
        return differs(*base, mine) ? std::optional(mine) : std::nullopt;
    return merged(*base, mine, readRow<T>(row).value_or(*base));
}

void setShelf(Database &database, DocumentId document, const QVariant &from, const QVariant &to)
{
    for (const QString &table : QStringList{"notes", "threads"})
        database.exec(QString("UPDATE %1 SET shelf = ? WHERE document = ? AND shelf IS ?").arg(table),
                      {to, document, from});
}

} // namespace

void put(Database &database, DocumentId document, const Batch &batch, const Known &known)
{
    if (batch.notes.isEmpty())
        return;
    const texts::Id text = texts::add(database, batch.text);
    for (const Note &mine : batch.notes) {
        const auto note = reconciled(
            database.exec("SELECT id, note FROM notes WHERE document = ? AND id = ?", {document, mine.id}),
            mine, known.notes, saysOtherwise);
        if (note)
            database.exec(
                "INSERT INTO notes (document, id, text, note) VALUES (?, ?, ?, ?) ON CONFLICT (document, id) "
                "DO UPDATE SET text = excluded.text, note = excluded.note, shelf = NULL",
                {document, note->id, text, QString::fromUtf8(toBytes(*note))});
    }
}

void putThreads(Database &database, DocumentId document, const QList<Thread> &threads, const Known &known)
{
    for (const Thread &mine : threads) {
        const auto thread =
            reconciled(database.exec("SELECT id, thread FROM threads WHERE document = ? AND id = ?",
                                     {document, mine.id}),
                       mine, known.threads, std::not_equal_to());
        if (thread)
            database.exec("INSERT OR REPLACE INTO threads (document, id, thread) VALUES (?, ?, ?)",
                          {document, thread->id, QString::fromUtf8(toBytes(*thread))});
    }
}

void transfer(Database &database, DocumentId from, DocumentId to, const QString &id)
{
    for (const QString &table : QStringList{"notes", "threads"})
        database.exec(
            QString("UPDATE OR REPLACE %1 SET document = ? WHERE document = ? AND id = ?").arg(table),
            {to, from, id});
}

void remove(Database &database, DocumentId document, const QStringList &ids)
{
    for (const QString &id : ids) {
        database.exec("DELETE FROM notes WHERE document = ? AND id = ?", {document, id});
        database.exec("DELETE FROM threads WHERE document = ? AND id = ?", {document, id});
    }
}

Stored load(Database &database, DocumentId document, const Known &known)
{
    Stored stored;
    QMap<texts::Id, QList<Note>> unknown;
    for (QSqlQuery rows = database.exec(
             "SELECT id, note, text FROM notes WHERE document = ? AND shelf IS NULL ORDER BY rowid",
             {document});
         rows.next();) {
        stored.noteIds.append(rows.value(0).toString());
        if (const auto note = readRow<Note>(rows))
            (known.notes.contains(note->id) ? stored.known : unknown[rows.value(2).toLongLong()])
                .append(*note);
    }
    for (const auto &[text, notes] : unknown.asKeyValueRange())
        stored.batches.append({texts::load(database, text), notes});
    for (QSqlQuery rows = database.exec(
             "SELECT id, thread FROM threads WHERE document = ? AND shelf IS NULL ORDER BY rowid",
             {document});
         rows.next();) {
        if (const auto thread = readRow<Thread>(rows))
            stored.threads.append(*thread);
    }
    return stored;
}

void shelve(Database &database, DocumentId document, QStringView text)
{
    setShelf(database, document, {}, texts::hashOf(text));
}

void unshelve(Database &database, DocumentId document, QStringView text)
{
    setShelf(database, document, texts::hashOf(text), {});
}

} // namespace stet::notes
