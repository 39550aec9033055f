#include "ask/conversation.h"

#include "llm/json/jsonvalues.h"

namespace stet::ask {
namespace {

template<typename T, typename Write>
QJsonArray writeEach(const QList<T> &items, Write write)
{
    QJsonArray array;
    for (const T &item : items)
        array.append(write(item));
    return array;
}

template<typename Read>
auto readEach(const QJsonValue &array, Read read)
{
    QList<std::invoke_result_t<Read, QJsonValue>> items;
    for (const QJsonValue &item : valuesOf(array))
        items.append(read(item));
    return items;
}

QJsonArray rangeToJson(Range range)
{
    return {qint64(range.start), qint64(range.end)};
}

Range rangeFromJson(const QJsonValue &json)
{
    return {json[0].toInteger(), std::max(json[0].toInteger(), json[1].toInteger())};
}

} // namespace

QJsonObject Exchange::toJson() const
{
    const auto writeQuotation = [](const Quotation &quotation) {
        return QJsonObject{{"inAnswer", rangeToJson(quotation.inAnswer)},
                           {"match", matchNames[quotation.match]},
                           {"range", rangeToJson(quotation.range)},
                           {"words", quotation.words},
                           {"scene", quotation.chapter}};
    };
    const auto writeExtract = [this](const Extract &extract) {
        return QJsonObject{{"title", extract.title},
                           {"facts", extract.facts},
                           {"text", kind == Kind::Evidence ? extract.text : QString()},
                           {"cut", extract.isCut},
                           {"scene", qint64(extract.chapter)},
                           {"position", qint64(extract.position)},
                           {"opening", extract.opening}};
    };
    const auto writeChoice = [](const Choice &choice) {
        return QJsonObject{
            {"scene", qint64(choice.chapter)}, {"title", choice.title}, {"question", choice.question}};
    };
    return {{"run", runId},
            {"question", question},
            {"kind", exchangeKindNames[kind]},
            {"answer", answer},
            {"model", model},
            {"quotations", writeEach(quotations, writeQuotation)},
            {"evidence", writeEach(evidence.extracts, writeExtract)},
            {"setAside", QJsonArray::fromStringList(evidence.omitted)},
            {"subject", writeEach(subject, [](qsizetype chapter) { return qint64(chapter); })},
            {"choices", writeEach(choices, writeChoice)},
            {"notes", QJsonArray::fromStringList(noteIds)},
            {"caveats", QJsonArray::fromStringList(caveats)}};
}

Exchange Exchange::fromJson(const QJsonObject &json)
{
    const QString answer = json[u"answer"].toString();
    const auto readQuotation = [&](const QJsonValue &item) {
        return Quotation{rangeFromJson(item[u"inAnswer"]).clampedTo(wholeOf(answer)),
                         matchNames.parse(item[u"match"].toString()).value_or(Match::None),
                         rangeFromJson(item[u"range"]), item[u"words"].toString(), item[u"scene"].toString()};
    };
    const auto readExtract = [](const QJsonValue &item) {
        return Extract{item[u"title"].toString(),    item[u"facts"].toString(),
                       item[u"text"].toString(),     item[u"cut"].toBool(),
                       item[u"scene"].toInteger(-1), item[u"position"].toInteger(-1),
                       item[u"opening"].toString()};
    };
    const auto readChoice = [](const QJsonValue &item) {
        return Choice{item[u"scene"].toInteger(), item[u"title"].toString(), item[u"question"].toString()};
    };
    return {
        .runId = json[u"run"].toString(),
        .question = json[u"question"].toString(),
        .kind = exchangeKindNames.parse(json[u"kind"].toString()).value_or(Kind::Answer),
        .answer = answer,
        .model = json[u"model"].toString(),
        .quotations = readEach(json[u"quotations"], readQuotation),
        .evidence = {readEach(json[u"evidence"], readExtract), json[u"setAside"].toVariant().toStringList()},
        .subject = readEach(json[u"subject"],
                            [](const QJsonValue &chapter) { return qsizetype(chapter.toInteger()); }),
        .choices = readEach(json[u"choices"], readChoice),
        .noteIds = json[u"notes"].toVariant().toStringList(),
        .caveats = json[u"caveats"].toVariant().toStringList()};
}

memory::Turns Conversation::turns() const
{
    memory::Turns all;
    for (const Exchange &exchange : exchanges) {
        all.append({{{memory::Speaker::Writer, exchange.question}}});
        if (!exchange.answer.isEmpty())
            all.last().remarks.append({memory::Speaker::Assistant, exchange.answer});
    }
    return all;
}

} // namespace stet::ask
