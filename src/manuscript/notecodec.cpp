#include "manuscript/notecodec.h"

namespace stet {

void to_json(Json &json, const Note &note)
{
    Json edits = Json::array();
    for (const Edit &edit : note.edits)
        edits.push_back({edit.range.start, edit.range.end, edit.text});
    json = {{"id", note.id},
            {"author", note.author},
            {"source", sourceNames[note.source]},
            {"rule", note.rule},
            {"reason", note.reason},
            {"severity", severityNames[note.severity]},
            {"state", noteStateNames[note.state]},
            {"match", matchNames[note.match]},
            {"start", note.range.start},
            {"end", note.range.end},
            {"words", note.words},
            {"edits", edits},
            {"proposal", note.proposal},
            {"topic", note.topic},
            {"extent", extentNames[note.extent]}};
    if (!note.brief.isEmpty())
        json["brief"] = note.brief;
    if (note.surroundings)
        json["surroundings"] = Json::array({note.surroundings->before, note.surroundings->after});
    for (const RelatedPassage &passage : note.related)
        json["related"].push_back({passage.offset, passage.words});
}

void from_json(const Json &json, Note &note)
{
    const auto text = [&](const char *key) { return json.at(key).get<QString>(); };
    note = {.id = json.value("id", note.id),
            .author = text("author"),
            .source = sourceNames.parse(text("source")).value(),
            .rule = text("rule"),
            .reason = text("reason"),
            .severity = severityNames.parse(text("severity")).value(),
            .state = noteStateNames.parse(text("state")).value(),
            .match = matchNames.parse(text("match")).value(),
            .range = {json.at("start").get<qsizetype>(), json.at("end").get<qsizetype>()},
            .words = text("words"),
            .proposal = text("proposal"),
            .topic = json.value("topic", QString()),
            .extent = extentNames.parse(json.value("extent", QString())).value_or(Extent::Words),
            .brief = json.value("brief", QString())};
    if (const auto sides = json.find("surroundings"); sides != json.end())
        note.surroundings = {sides->at(0).get<QString>(), sides->at(1).get<QString>()};
    for (const Json &passage : json.value("related", Json::array()))
        note.related.append({passage.at(0).get<qsizetype>(), passage.at(1).get<QString>()});
    for (const Json &edit : json.at("edits"))
        note.edits.append(
            {{edit.at(0).get<qsizetype>(), edit.at(1).get<qsizetype>()}, edit.at(2).get<QString>()});
}

void to_json(Json &json, const Thread &thread)
{
    json = {{"id", thread.id}, {"notes", thread.noteIds}, {"replies", Json::array()}};
    for (const Reply &reply : thread.replies) {
        json["replies"].push_back({{"from", reply.from},
                                   {"to", reply.to},
                                   {"stance", reply.stance ? stanceNames[*reply.stance] : QString()},
                                   {"verdict", reply.verdict ? verdictNames[*reply.verdict] : QString()},
                                   {"text", reply.text},
                                   {"source", sourceNames[reply.source]}});
    }
}

void from_json(const Json &json, Thread &thread)
{
    thread = {.id = json.value("id", thread.id), .noteIds = json.at("notes").get<QStringList>()};
    for (const Json &reply : json.at("replies")) {
        const auto text = [&](const char *key) { return reply.at(key).get<QString>(); };
        thread.replies.append({.from = text("from"),
                               .to = text("to"),
                               .stance = stanceNames.parse(text("stance")),
                               .text = text("text"),
                               .source = sourceNames.parse(text("source")).value(),
                               .verdict = verdictNames.parse(reply.value("verdict", QString()))});
    }
}

} // namespace stet
