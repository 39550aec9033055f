#include "review/continuity/judging.h"

#include "base/compactjson.h"
#include "base/resource.h"
#include "base/resultcache.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"

namespace stet {
namespace {

constexpr qsizetype longestRuling = 400;

// These are for a model to read, so they are never translated.

QString describeSide(const QString &letter, const ContinuityCase::Side &side)
{
    return letter + (side.chapter.isEmpty() ? QString() : ", in " + side.chapter) + ": "
           + jsonString(unwrapped(side.words))
           + (side.remark.isEmpty() ? QString() : " (" + side.remark + u')')
           + "\nAround it: " + jsonString(side.context);
}

Prompt judgingPrompt(const ContinuityCases &cases, const Advisor &editor)
{
    QStringList texts;
    for (const ContinuityCase &each : cases)
        texts.append(each.text(texts.size() + 1));
    return {
        .instructions = resourceText("prompts/continuity.md"),
        .shared = {{"advisors", disarmSpecialTokens(editor.instructions)}},
        .task = {{"manuscript", fenced("pairs", texts.join("\n\n"))},
                 {"task", cases.size() == 1 ? QString("Rule on this pair.")
                                            : QString("Rule on each of these %1 pairs.").arg(cases.size())}}};
}

} // namespace

QByteArray ContinuityCase::key() const
{
    return fingerprint({writersNote, earlier.words, earlier.context, earlier.remark, later.words,
                        later.context, later.remark});
}

QString ContinuityCase::text(qsizetype number) const
{
    return QString("Pair %1, about ").arg(number) + subject
           + (writersNote.isEmpty() ? QString()
                                    : "\nThe writer's own note, which is true: " + jsonString(writersNote))
           + u'\n' + describeSide("A", earlier) + u'\n' + describeSide("B", later);
}

QByteArray Ruling::pack() const
{
    return compactJson({{"contradiction", isContradiction}, {"reason", reason}, {"id", noteId}}).toUtf8();
}

std::optional<Ruling> Ruling::unpack(const QByteArray &bytes)
{
    const QJsonObject json = parseObject(bytes).value_or(QJsonObject());
    if (json[u"id"].toString().isEmpty())
        return {};
    return Ruling{json[u"contradiction"].toBool(), json[u"reason"].toString(), json[u"id"].toString()};
}

qsizetype batchSizeOf(const ContinuityCases &cases, const Advisor &editor, const ModelInfo &model)
{
    // A small context tends to mean a small model, which mixes up the pairs of a long list.
    const qsizetype most = std::min<qsizetype>(cases.size(), model.contextTokens < 32'000 ? 4 : 12);
    qint64 room = model.contextTokens - judgingPrompt({}, editor).estimatedTokens();
    qsizetype size = 0;
    for (; size < most; ++size) {
        room -= estimateTokens(cases[size].text(size)) + 2 * usualRulingTokens;
        if (room < 0)
            break;
    }
    return std::max<qsizetype>(1, size);
}

ChatRequest judgingRequest(const ContinuityCases &cases, const Advisor &editor, const ModelInfo &model)
{
    const Json schema = loadSchema("continuity");
    Json tight = bounded(schema, longestRuling, 0);
    Json ruling = fieldOf(tight, "pairs")["items"];
    fieldOf(ruling, "reason")["minLength"] = 1;
    Json rulings = Json::array();
    for (qsizetype number = 1; number <= cases.size(); ++number) {
        fieldOf(ruling, "pair")["enum"] = Json::array({number});
        rulings.push_back(ruling);
    }
    const Prompt prompt = judgingPrompt(cases, editor);
    return {.purpose = "continuity",
            .prompt = prompt,
            .format = {.schema = toBytes(schema),
                       .tightSchema = toBytes(objectSchema({{"pairs", tupleSchema(rulings)}})),
                       .limits = {.items = 2 * cases.size() + 2, .characters = 10 * longestRuling}},
            .outputTokens =
                std::clamp(model.contextTokens - prompt.estimatedTokens(),
                           std::min(2 * usualRulingTokens, model.outputTokens), model.outputTokens)};
}

QMap<qsizetype, Ruling> readRulings(const QJsonObject &reply, qsizetype cases)
{
    QMap<qsizetype, Ruling> rulings;
    for (const QJsonValue &written : valuesOf(reply[u"pairs"])) {
        const qint64 number = written[u"pair"].toInteger();
        if (number >= 1 && number <= cases && !rulings.contains(number - 1))
            rulings.insert(
                number - 1,
                {written[u"verdict"].toString().compare(u"contradiction", Qt::CaseInsensitive) == 0,
                 shortened(copiedText(written[u"reason"]).simplified(), 2 * longestRuling)});
    }
    return rulings;
}

} // namespace stet
