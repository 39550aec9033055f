#include "interview/transcript.h"

#include "base/compactjson.h"
#include "base/tr.h"
#include "interview/questions.h"
#include "llm/json/jsonvalues.h"
#include "text/words.h"

namespace stet::interview {
namespace {

Topic topicIn(const QJsonValue &json)
{
    return topicNames.parse(json[u"topic"].toString()).value_or(Topic::Purpose);
}

QJsonObject questionToJson(const Question &question)
{
    return {{"topic", topicNames[question.topic]},
            {"question", question.text},
            {"source", sourceNames[question.source]}};
}

Question questionFromJson(const QJsonValue &json)
{
    return {topicIn(json), json[u"question"].toString(),
            sourceNames.parse(json[u"source"].toString()).value_or(Source::Builtin)};
}

QJsonArray statementsToJson(const Statements &statements)
{
    QJsonArray array;
    for (const auto &[topic, text] : statements)
        array.append(QJsonObject{{"topic", topicNames[topic]}, {"text", text}});
    return array;
}

Statements statementsFromJson(const QJsonValue &json)
{
    Statements statements;
    for (const QJsonValue &item : valuesOf(json))
        statements.append({topicIn(item), item[u"text"].toString()});
    return statements;
}

QJsonObject roundToJson(const Round &round)
{
    Statements covers;
    for (const auto [topic, words] : round.covers.asKeyValueRange())
        covers.append({topic, words});
    QJsonObject json = questionToJson(round.question);
    json.insert("answer", round.answer);
    json.insert("reading", answerCheckNames[round.check]);
    json.insert("covers", statementsToJson(covers));
    json.insert("terms", QJsonArray::fromStringList(round.terms));
    return json;
}

Round roundFromJson(const QJsonValue &json)
{
    Round round{.question = questionFromJson(json),
                .answer = json[u"answer"].toString(),
                .check = answerCheckNames.parse(json[u"reading"].toString()).value_or(AnswerCheck::None),
                .terms = json[u"terms"].toVariant().toStringList()};
    for (const auto &[topic, words] : statementsFromJson(json[u"covers"]))
        round.covers.insert(topic, words);
    return round;
}

} // namespace

Standing Transcript::standingOf(Topic topic) const
{
    constexpr int enoughAnswers = 3;
    constexpr qsizetype shortestClearAnswer = 4;
    int answers = 0;
    bool isSkipped = false;
    for (const Round &round : rounds) {
        if (round.covers.contains(topic))
            return Standing::Covered;
        if (round.question.topic != topic)
            continue;
        isSkipped = isSkipped || round.answer.isEmpty();
        answers += !round.answer.isEmpty();
        if (round.check == AnswerCheck::None && countWords(round.answer) >= shortestClearAnswer)
            return Standing::Covered;
    }
    if (answers == 0)
        return isSkipped ? Standing::Skipped : Standing::Open;
    const bool hasNoMoreToAsk =
        isOver || (rounds.last().check == AnswerCheck::None && !builtinQuestion(*this, topic));
    return answers >= enoughAnswers || isSkipped || hasNoMoreToAsk ? Standing::Covered : Standing::Open;
}

QList<Topic> Transcript::openTopics() const
{
    QList<Topic> open(allTopics.begin(), allTopics.end());
    open.removeIf([this](Topic topic) { return standingOf(topic) != Standing::Open; });
    return open;
}

QString Transcript::toJson() const
{
    QJsonArray all;
    for (const Round &round : rounds)
        all.append(roundToJson(round));
    QJsonObject same;
    for (const auto [earlier, later] : paraphrases.asKeyValueRange())
        same.insert(earlier, later);
    const QJsonObject json{{"rounds", all},
                           {"pending", pending ? QJsonValue(questionToJson(*pending)) : QJsonValue()},
                           {"over", isOver},
                           {"paraphrases", same},
                           {"inherited", statementsToJson(inherited)},
                           {"written", statementsToJson(written)},
                           {"written_terms", QJsonArray::fromStringList(writtenTerms)}};
    return compactJson(json);
}

Transcript Transcript::fromJson(const QString &json)
{
    const QJsonValue stored = parseObject(json.toUtf8()).value_or(QJsonObject());
    Transcript transcript{.isOver = stored[u"over"].toBool(),
                          .inherited = statementsFromJson(stored[u"inherited"]),
                          .written = statementsFromJson(stored[u"written"]),
                          .writtenTerms = stored[u"written_terms"].toVariant().toStringList()};
    for (const QJsonValue &round : valuesOf(stored[u"rounds"]))
        transcript.rounds.append(roundFromJson(round));
    if (stored[u"pending"].isObject())
        transcript.pending = questionFromJson(stored[u"pending"]);
    const QJsonObject same = stored[u"paraphrases"].toObject();
    for (const QString &earlier : same.keys())
        transcript.paraphrases.insert(earlier, same[earlier].toString());
    return transcript;
}

QString topicTitle(Topic topic)
{
    const std::array titles{
        Tr::tr("Purpose"),   Tr::tr("Audience"), Tr::tr("Claim or premise"), Tr::tr("Evidence or stakes"),
        Tr::tr("Structure"), Tr::tr("Voice"),    Tr::tr("Constraints"),      Tr::tr("Must not change")};
    return titles.at(size_t(topic));
}

} // namespace stet::interview
