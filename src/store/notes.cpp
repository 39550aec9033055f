#include "store/notes.h"

#include "store/texts.h"

#include <nlohmann/json.hpp>

namespace stet::notes {
namespace {

using Json = nlohmann::json;

std::string bytesOf(const QString &text)
{
    return text.toStdString();
}

QString textOf(const Json &value)
{
    return texts::fromBlob(value.get_ref<const std::string &>());
}

QString stored(const Json &json)
{
    return QString::fromStdString(json.dump());
}

Json toJson(const Note &note)
{
    Json edits = Json::array();
    for (const Edit &edit : note.edits)
        edits.push_back({edit.range.start, edit.range.end, bytesOf(edit.text)});
    return {{"author", bytesOf(note.author)},
            {"source", bytesOf(sourceNames[note.source])},
            {"rule", bytesOf(note.rule)},
            {"reason", bytesOf(note.reason)},
            {"severity", bytesOf(severityNames[note.severity])},
            {"state", bytesOf(noteStateNames[note.state])},
            {"match", bytesOf(matchNames[note.match])},
            {"start", note.range.start},
            {"end", note.range.end},
            {"words", bytesOf(note.words)},
            {"edits", edits},
            {"proposal", bytesOf(note.proposal)}};
}

Json toJson(const Thread &thread)
{
    Json json{{"notes", Json::array()}, {"replies", Json::array()}};
    for (const QString &id : thread.noteIds)
        json["notes"].push_back(bytesOf(id));
    for (const Reply &reply : thread.replies) {
        json["replies"].push_back({{"from", bytesOf(reply.from)},
                                   {"to", bytesOf(reply.to)},
                                   {"stance", reply.stance ? bytesOf(stanceNames[*reply.stance]) : ""},
                                   {"verdict", reply.verdict ? bytesOf(verdictNames[*reply.verdict]) : ""},
                                   {"text", bytesOf(reply.text)},
                                   {"source", bytesOf(sourceNames[reply.source])}});
    }
    return json;
}

Note toNote(const QString &id, const Json &json)
{
    Note note{.id = id,
              .author = textOf(json.at("author")),
              .source = sourceNames.parse(textOf(json.at("source"))).value(),
              .rule = textOf(json.at("rule")),
              .reason = textOf(json.at("reason")),
              .severity = severityNames.parse(textOf(json.at("severity"))).value(),
              .state = noteStateNames.parse(textOf(json.at("state"))).value(),
              .match = matchNames.parse(textOf(json.at("match"))).value(),
              .range = {json.at("start").get<qsizetype>(), json.at("end").get<qsizetype>()},
              .words = textOf(json.at("words")),
              .proposal = textOf(json.at("proposal"))};
    for (const Json &edit : json.at("edits"))
        note.edits.append({{edit.at(0).get<qsizetype>(), edit.at(1).get<qsizetype>()}, textOf(edit.at(2))});
    return note;
}

Thread toThread(const QString &id, const Json &json)
{
    Thread thread{.id = id};
    for (const Json &noteId : json.at("notes"))
        thread.noteIds.append(textOf(noteId));
    for (const Json &reply : json.at("replies")) {
        thread.replies.append({.from = textOf(reply.at("from")),
                               .to = textOf(reply.at("to")),
                               .stance = stanceNames.parse(textOf(reply.at("stance"))),
                               .text = textOf(reply.at("text")),
                               .source = sourceNames.parse(textOf(reply.at("source"))).value(),
                               .verdict = verdictNames.parse(textOf(reply.value("verdict", Json(""))))});
    }
    return thread;
}

/// Reads a row of id and JSON. A damaged one is left where it is, and does not cost the others.
template<typename T>
void appendRow(QList<T> &list, const QSqlQuery &row, T (*convert)(const QString &, const Json &))
{
    try {
        list.append(convert(row.value(0).toString(), Json::parse(row.value(1).toString().toStdString())));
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
                      {document, note.id, text, stored(toJson(note))});
}

void putThreads(Database &database, DocumentId document, const QList<Thread> &threads)
{
    for (const Thread &thread : threads)
        database.exec("INSERT OR REPLACE INTO threads VALUES (?, ?, ?)",
                      {document, thread.id, stored(toJson(thread))});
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
        appendRow(batches.last().notes, rows, toNote);
    }
    return batches;
}

QList<Thread> loadThreads(Database &database, DocumentId document)
{
    QList<Thread> threads;
    for (QSqlQuery rows =
             database.exec("SELECT id, thread FROM threads WHERE document = ? ORDER BY rowid", {document});
         rows.next();)
        appendRow(threads, rows, toThread);
    return threads;
}

} // namespace stet::notes
