#include "store/conversations.h"

#include "base/compactjson.h"
#include "llm/json/jsonvalues.h"

namespace stet::conversations {

void append(Database &database, DocumentId document, const Stored &addition)
{
    database.exec("INSERT INTO conversations VALUES (?, ?, ?) "
                  "ON CONFLICT (document, id) DO UPDATE SET summary = excluded.summary",
                  {document, addition.id, compactJson(addition.summary)});
    for (const QJsonObject &exchange : addition.exchanges) {
        database.exec("INSERT INTO exchanges (document, conversation, exchange) VALUES (?, ?, ?)",
                      {document, addition.id, compactJson(exchange)});
    }
}

QList<Stored> load(Database &database, DocumentId document)
{
    const auto objectOf = [](const QVariant &json) {
        return parseObject(json.toByteArray()).value_or(QJsonObject());
    };
    QList<Stored> all;
    for (QSqlQuery heads = database.exec(
             "SELECT id, summary FROM conversations AS c WHERE document = ? ORDER BY "
             "(SELECT max(id) FROM exchanges WHERE document = c.document AND conversation = c.id)",
             {document});
         heads.next();) {
        Stored &stored = all.emplace_back(Stored{heads.value(0).toString(), objectOf(heads.value(1))});
        for (QSqlQuery rows = database.exec(
                 "SELECT exchange FROM exchanges WHERE document = ? AND conversation = ? ORDER BY id",
                 {document, stored.id});
             rows.next();)
            stored.exchanges.append(objectOf(rows.value(0)));
    }
    return all;
}

void remove(Database &database, DocumentId document, const QString &id)
{
    database.exec("DELETE FROM conversations WHERE document = ? AND id = ?", {document, id});
}

void copy(Database &database, DocumentId from, DocumentId to)
{
    database.exec("DELETE FROM conversations WHERE document = ?", {to});
    for (const Stored &stored : load(database, from))
        append(database, to, stored);
}

} // namespace stet::conversations
