#include "store/results.h"

namespace stet::results {
namespace {

QVariant useKind(Database &database, DocumentId document, const QString &kind)
{
    database.exec("INSERT INTO result_kinds (document, kind, used) VALUES (?, ?, strftime('%s', 'now')) "
                  "ON CONFLICT (document, kind) DO UPDATE SET used = excluded.used",
                  {document, kind});
    return database.value("SELECT id FROM result_kinds WHERE document = ? AND kind = ?", {document, kind});
}

} // namespace

ResultCache::Entries load(Database &database, DocumentId document, const QString &kind)
{
    const QVariant id = useKind(database, document, kind);
    database.exec("DELETE FROM result_kinds WHERE document = ? AND used < CAST(strftime('%s', 'now', '-1 "
                  "year') AS INTEGER)",
                  {document});
    database.exec("DELETE FROM results WHERE id IN (SELECT id FROM results WHERE kind = ? ORDER BY id DESC "
                  "LIMIT -1 OFFSET 50000)",
                  {id});
    ResultCache::Entries entries;
    for (QSqlQuery rows =
             database.exec("SELECT key, value FROM results WHERE kind = ? ORDER BY id DESC", {id});
         rows.next();)
        entries.append({rows.value(0).toByteArray(), rows.value(1).toByteArray()});
    return entries;
}

void save(Database &database, DocumentId document, const QString &kind, const ResultCache::Entries &entries)
{
    const QVariant id = useKind(database, document, kind);
    for (const auto &[key, value] : entries)
        database.exec("INSERT OR REPLACE INTO results (kind, key, value) VALUES (?, ?, ?)", {id, key, value});
}

void copy(Database &database, DocumentId from, DocumentId to)
{
    database.exec("DELETE FROM result_kinds WHERE document = ?", {to});
    database.exec("INSERT INTO result_kinds (document, kind, used) SELECT ?, kind, used FROM result_kinds "
                  "WHERE document = ?",
                  {to, from});
    database.exec(
        "INSERT INTO results (kind, key, value) SELECT copy.id, key, value FROM results "
        "JOIN result_kinds AS source ON source.id = results.kind AND source.document = ? "
        "JOIN result_kinds AS copy ON copy.kind = source.kind AND copy.document = ? ORDER BY results.id",
        {from, to});
}

} // namespace stet::results
