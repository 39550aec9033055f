#include "story/sectionreading.h"

#include "base/resource.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "story/lines.h"
#include "text/anchor.h"
#include "text/contentwords.h"
#include "text/words.h"

namespace stet {
namespace {

constexpr qsizetype longestSectionSummary = 700;
constexpr qsizetype longestStoryName = 60;
constexpr qsizetype longestStatement = 240;
constexpr qsizetype threadsInSection = 3;
constexpr qsizetype namingsInSection = 12;
constexpr qint64 factTokens = 70;
/// For all of a reply but its facts.
constexpr qint64 summaryTokens = 450;

qsizetype mostFactsIn(const Section &part)
{
    return std::clamp<qsizetype>(part.words / 40, 8, 40);
}

ReplyFormat readingFormat(qsizetype mostFacts)
{
    const Json schema = loadSchema("story");
    Json tight = bounded(schema, longestStoryName, threadsInSection);
    fieldOf(tight, "summary").update({{"minLength", 1}, {"maxLength", longestSectionSummary}});
    fieldOf(tight, "subjects")["maxItems"] = namingsInSection;
    Json &facts = fieldOf(tight, "facts");
    facts["maxItems"] = mostFacts;
    for (const char *field : {"quote", "fact"})
        fieldOf(facts, field).update({{"minLength", 1}, {"maxLength", longestStatement}});
    return {.schema = toBytes(schema),
            .tightSchema = toBytes(tight),
            .optional = {"when", "threads", "subjects", "facts"},
            .watched = {"summary", "when", "threads/*", "subjects/*", "facts/*"},
            .limits = {.items = 2 * std::max(mostFacts, namingsInSection),
                       .characters = 4 * longestSectionSummary}};
}

QString lineFrom(const QJsonValue &written, qsizetype longest)
{
    static const QStringList placeholders{"none", "null", "n/a", "unknown", "not specified"};
    const QString line = shortened(copiedText(written).simplified(), longest);
    return placeholders.contains(line, Qt::CaseInsensitive) ? QString() : line;
}

SectionReading::Naming namingFrom(const QJsonValue &written, const QString &flowingText)
{
    SectionReading::Naming naming{
        .name = lineFrom(written[u"name"], longestStoryName),
        .kind = subjectKindNames.parse(written[u"kind"].toString()).value_or(SubjectKind::Thing)};
    for (const QJsonValue &value : valuesOf(written[u"other_names"]).mid(0, namingsInSection)) {
        // "Her sister" and "She" mean someone else on the next page.
        const QString other = lineFrom(value, longestStoryName);
        if (!contentWords(other).isEmpty() && !other.front().isLower() && other != naming.name
            && flowingText.contains(other))
            naming.otherNames.append(other);
    }
    return naming;
}

} // namespace

void SectionReading::append(const SectionReading &next)
{
    summary = (summary + u' ' + next.summary).trimmed();
    when = when.isEmpty() ? next.when : when;
    threads += next.threads;
    threads.removeDuplicates();
    namings += next.namings;
    facts += next.facts;
    dropped += next.dropped;
}

QByteArray SectionReading::pack() const
{
    Json json{
        {"summary", summary},     {"when", when},       {"threads", threads}, {"namings", Json::array()},
        {"facts", Json::array()}, {"dropped", dropped}, {"model", model},     {"paragraphs", paragraphs}};
    for (const Naming &naming : namings)
        json["namings"].push_back(
            Json::array({naming.name, naming.otherNames, subjectKindNames[naming.kind]}));
    for (const Fact &fact : facts)
        json["facts"].push_back(Json::array({fact.subject, aspectNames[fact.aspect], fact.statement,
                                             fact.since, fact.range.start, fact.words}));
    return toBytes(json);
}

std::optional<SectionReading> SectionReading::unpack(const QByteArray &bytes)
{
    try {
        const Json json = Json::parse(bytes);
        SectionReading reading{.summary = json.at("summary").get<QString>(),
                               .when = json.at("when").get<QString>(),
                               .threads = json.at("threads").get<QStringList>(),
                               .dropped = json.at("dropped").get<int>(),
                               .model = json.at("model").get<QString>(),
                               .paragraphs = json.at("paragraphs").get<QList<qint64>>()};
        for (const Json &naming : json.at("namings"))
            reading.namings.append({naming.at(0).get<QString>(), naming.at(1).get<QStringList>(),
                                    subjectKindNames.parse(naming.at(2).get<QString>()).value()});
        for (const Json &fact : json.at("facts")) {
            const auto words = fact.at(5).get<QString>();
            reading.facts.append({fact.at(0).get<QString>(),
                                  aspectNames.parse(fact.at(1).get<QString>()).value(),
                                  fact.at(2).get<QString>(), fact.at(3).get<QString>(),
                                  wholeOf(words).shifted(fact.at(4).get<int>()), words});
        }
        return reading;
    } catch (const std::exception &) {
        return {}; // The section is read again.
    }
}

QString storyCacheKind(Comments comments)
{
    return comments == Comments::Shared ? QString("story/1/shared") : QString("story/1");
}

qint64 readingRoomOf(const ModelInfo &model)
{
    constexpr qint64 knownNamesTokens = 300;
    static const qint64 instructions = estimateTokens(resourceText("prompts/story/read.md"));
    return (model.contextTokens - instructions - knownNamesTokens) * 11 / 20;
}

qint64 usualReadingTokens(const Section &part)
{
    return summaryTokens / 2 + std::max<qint64>(3, part.words / 130) * factTokens;
}

ChatRequest readingRequest(const Analysis &analysis, const Section &part, const KnownNames &known,
                           const ModelInfo &model)
{
    QStringList named;
    if (!known.subjects.isEmpty())
        named.append("Subjects already named: " + known.subjects.join("; "));
    if (!known.threads.isEmpty())
        named.append("Strands already named: " + known.threads.join("; "));

    Prompt prompt{.instructions = resourceText("prompts/story/read.md")};
    if (!named.isEmpty())
        prompt.task.append({"names", fenced("names", named.join(u'\n'))});
    prompt.task.append({"manuscript", fenced("section", joinLines(linesIn(analysis, part.range)))});

    constexpr qint64 taskTokens = 30;
    const qint64 room =
        std::max(summaryTokens,
                 std::min(model.outputTokens, model.contextTokens - prompt.estimatedTokens() - taskTokens));
    const qsizetype mostFacts =
        std::clamp<qsizetype>((room - summaryTokens) / factTokens, 1, mostFactsIn(part));
    prompt.task.append(
        {"task", QString("Record this section, with at most %1 facts. That is a limit, not a target.")
                     .arg(mostFacts)});
    return {.purpose = "story", .prompt = prompt, .format = readingFormat(mostFacts), .outputTokens = room};
}

SectionReading readingFrom(const QJsonObject &reply, const Manuscript &manuscript, Range part, Range section)
{
    SectionReading reading{.summary = lineFrom(reply[u"summary"], longestSectionSummary),
                           .when = lineFrom(reply[u"when"], longestStoryName)};
    for (const QJsonValue &name : valuesOf(reply[u"threads"]).mid(0, threadsInSection))
        reading.threads.append(lineFrom(name, longestStoryName));
    reading.threads.removeAll(QString());

    const QString own = manuscript.sendableText().sliced(part.start, part.length());
    const QString flowing = own.simplified();
    for (const QJsonValue &written : valuesOf(reply[u"subjects"]))
        reading.namings.append(namingFrom(written, flowing));
    reading.namings.removeIf([](const SectionReading::Naming &naming) { return naming.name.isEmpty(); });

    const Anchorer anchorer(own);
    for (const QJsonValue &written : valuesOf(reply[u"facts"])) {
        const Anchor anchor = anchorer.locate({.text = copiedText(written[u"quote"])});
        const Fact fact{.subject = lineFrom(written[u"subject"], longestStoryName),
                        .aspect = aspectNames.parse(written[u"aspect"].toString()).value_or(Aspect::Other),
                        .statement = lineFrom(written[u"fact"], longestStatement),
                        .since = lineFrom(written[u"since"], longestStoryName),
                        .range = anchor.range.shifted(part.start - section.start),
                        .words = manuscript.sendable(anchor.range.shifted(part.start))};
        // A near match may differ in the very word that the fact rests on.
        if (anchor.match >= Match::Fuzzy || countWords(fact.words) < 2 || fact.subject.isEmpty()
            || fact.statement.isEmpty())
            ++reading.dropped;
        else if (!reading.facts.contains(fact))
            reading.facts.append(fact);
    }
    return reading;
}

} // namespace stet
