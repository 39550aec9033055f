#include "store/notes.h"

#include "manuscript/notecodec.h"
#include "store/texts.h"

namespace stet::notes {
namespace {

/// Reads a row of id and JSON. A damaged one is left where it is, and does not cost the others.
template<typename T>
void appendRow(QList<T> &list, const QSqlQuery &row)
{
    try {
        T value{.id = row.value(0).toString()};
        from_json(Json::parse(row.value(1).toByteArray()), value);
        list.append(value);
    } catch (const std::exception &error) {
        qWarning("A stored note cannot be read: %s", error.what());
    }
}

} // namespace

void put(Database &database, DocumentId document, const Batch &batch)
{
    if (batch.notes.isEmpty())
        return;
    const texts::Id text = texts::add(database, batch.text);
    for (const Note &note : batch.notes)
        database.exec("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)",
                      {document, note.id, text, QString::fromUtf8(toBytes(note))});
}

void putThreads(Database &database, DocumentId document, const QList<Thread> &threads)
{
    for (const Thread &thread : threads)
        database.exec("INSERT OR REPLACE INTO threads VALUES (?, ?, ?)",
                      {document, thread.id, QString::fromUtf8(toBytes(thread))});
}

void remove(Database &database, DocumentId document, const QStringList &ids)
{
    for (const QString &id : ids) {
        database.exec("DELETE FROM notes WHERE document = ? AND id = ?", {document, id});
        database.exec("DELETE FROM threads WHERE document = ? AND id = ?", {document, id});
    }
}

QList<Batch> load(Database &database, DocumentId document)
{
    QList<Batch> batches;
    std::optional<texts::Id> text;
    for (QSqlQuery rows = database.exec(
             "SELECT id, note, text FROM notes WHERE document = ? ORDER BY text, rowid", {document});
         rows.next();) {
        if (std::exchange(text, rows.value(2).toLongLong()) != rows.value(2).toLongLong())
            batches.append({.text = texts::load(database, *text)});
        appendRow(batches.last().notes, rows);
    }
    return batches;
}

QList<Thread> loadThreads(Database &database, DocumentId document)
{
    QList<Thread> threads;
    for (QSqlQuery rows =
             database.exec("SELECT id, thread FROM threads WHERE document = ? ORDER BY rowid", {document});
         rows.next();)
        appendRow(threads, rows);
    return threads;
}

} // namespace stet::notes
