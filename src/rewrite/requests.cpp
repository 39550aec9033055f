#include "rewrite/requests.h"

#include "base/compactjson.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "text/characters.h"

namespace stet::rewrite {
namespace {

PromptPart taskPart(const QString &step, const QHash<QString, QString> &values = {})
{
    return {"task",
            disarmSpecialTokens(fillTemplate(resourceText("prompts/rewrite/" + step + ".md"), values))};
}

QString quotedList(const QStringList &items)
{
    QStringList lines;
    for (const QString &item : items)
        lines.append("- " + jsonString(item));
    return lines.join(u'\n');
}

PromptPart draftPart(const Proposal &draft)
{
    return {"draft", fenced("draft", draft.sendableText().trimmed())};
}

ReplyFormat judgementFormat(const QString &step)
{
    return boundedFormat("rewrite/" + step, 300, largestPanel);
}

void appendFenced(QList<PromptPart> &parts, const QString &name, QStringView text)
{
    if (!text.trimmed().isEmpty())
        parts.append({name, fenced(name, text.trimmed().toString())});
}

} // namespace

Requests::Requests(const Plan &plan, ModelInfo model)
    : m_runId(plan.runId),
      m_model(std::move(model)),
      m_panel(plan.panel),
      m_passageTokens(estimateTokens(plan.sendable(plan.passage())))
{
    const Range passage = plan.passage();
    QStringList guarded;
    for (const Range place : plan.protection.placesIn(plan.text, passage))
        guarded.append(plan.sendable(place.clampedTo(passage)));
    guarded.removeDuplicates();

    appendFenced(m_setting, "brief",
                 plan.brief.forPrompt(std::min<qsizetype>(6000, m_model.contextTokens / 2)));
    appendFenced(m_setting, "before", plan.textBefore());
    m_material = m_setting;
    appendFenced(m_material, "passage", plan.sendable(passage));
    appendFenced(m_material, "after", plan.textAfter());
    appendFenced(m_material, "protected", quotedList(guarded));
    appendFenced(m_material, "request", plan.instruction);

    // Told only of "the passage", a small model answers with its tag.
    const QString opening = shortened(plan.sendable(passage), 30).simplified() + u'…';
    m_draftTask =
        taskPart("draft", {{"opening", jsonString(opening)}, {"request", jsonString(plan.instruction)}});
    // Of a long passage, three versions would take too long to write and to read.
    constexpr qint64 longestWithOthers = 500;
    m_asksForOthers = plan.wantsOthers && m_passageTokens <= longestWithOthers
                      && draft().outputTokens >= m_passageTokens * 2 * (1 + mostOtherVersions);
    if (m_asksForOthers)
        m_draftTask.text += "\n\n" + taskPart("others").text;
}

Result<void> Requests::checkRoom() const
{
    if (draft().outputTokens >= m_passageTokens * 3 / 4) // Estimates err on the high side.
        return {};
    return fail(
        ErrorCode::TooLong,
        Tr::tr("This model, with its context of %L1 tokens, cannot both read and rewrite so long a passage.")
            .arg(m_model.contextTokens),
        Tr::tr("Select less, or choose a model with a larger context."));
}

ChatRequest Requests::risk() const
{
    return judgement("risk", {});
}

ChatRequest Requests::draft(const QStringList &constraints) const
{
    return writing("draft", {}, constraints);
}

ChatRequest Requests::critic(const Proposal &draft) const
{
    return judgement("critic", {draftPart(draft)});
}

ChatRequest Requests::simulator(const Proposal &draft) const
{
    return requestFor("simulator", m_setting, {draftPart(draft), taskPart("simulator")},
                      judgementFormat("simulator"));
}

ChatRequest Requests::perspectives(const Proposal &draft) const
{
    Json tight = bounded(loadSchema("rewrite/perspectives"), 300, m_panel.size());
    fieldOf(fieldOf(tight, "views"), "advisor") = {{"type", "string"}, {"enum", advisorIds(m_panel)}};
    ReplyFormat format = judgementFormat("perspectives");
    format.tightSchema = toBytes(tight);
    format.optional = {"prefers"}; // It is there so that an item does not end in long text.
    return requestFor(
        "perspectives", m_material,
        {draftPart(draft), taskPart("perspectives", {{"advisors", advisorBriefs(m_panel, true)}})}, format);
}

ChatRequest Requests::hindsight(const Proposal &draft, const Deliberation &findings) const
{
    QStringList lines;
    const auto add = [&lines](const QString &speaker, const QStringList &texts) {
        for (const QString &text : texts)
            lines.append(speaker + ": " + jsonString(text));
    };
    for (const Drift &drift : draft.drifts) {
        lines.append("Comparison by code: " + detailKindNames[drift.kind] + u' ' + jsonString(drift.before)
                     + " became " + jsonString(drift.after));
    }
    add("Critic", findings.faults.value_or(QStringList()));
    if (findings.readerView) {
        add("The reader takes away", {findings.readerView->takeaway});
        add("The reader might get wrong", findings.readerView->misreadings);
    }
    for (const Deliberation::View &view : findings.views)
        add(view.advisor, {view.text});
    return judgement("hindsight", {draftPart(draft), {"findings", fenced("findings", lines.join(u'\n'))}});
}

ChatRequest Requests::revision(const Proposal &draft, const Deliberation::Hindsight &hindsight,
                               const QStringList &constraints) const
{
    const QString orders =
        quotedList(hindsight.orders.isEmpty() ? QStringList(hindsight.reason) : hindsight.orders);
    return writing("revision", {draftPart(draft), {"orders", taskPart("revision", {{"items", orders}}).text}},
                   constraints);
}

ChatRequest Requests::requestFor(const QString &purpose, const QList<PromptPart> &shared,
                                 const QList<PromptPart> &task, ReplyFormat format) const
{
    constexpr qint64 shortestReply = 256;
    const Prompt prompt{resourceText("prompts/rewrite/instructions.md"), shared, task};
    const qint64 room = std::max(shortestReply, m_model.contextTokens - prompt.estimatedTokens());
    return {.runId = m_runId,
            .purpose = purpose,
            .prompt = prompt,
            .format = std::move(format),
            .outputTokens = std::min(room, m_model.outputTokens)};
}

ChatRequest Requests::judgement(const QString &purpose, QList<PromptPart> parts) const
{
    return requestFor(purpose, m_material, parts << taskPart(purpose), judgementFormat(purpose));
}

ChatRequest Requests::writing(const QString &purpose, QList<PromptPart> parts,
                              const QStringList &constraints) const
{
    if (!constraints.isEmpty())
        parts.append({"constraints", taskPart("constraints", {{"items", quotedList(constraints)}}).text});
    // Unbounded, since a bound would cut the text short and leave the reply looking whole.
    Json schema = loadSchema(m_asksForOthers ? QString("rewrite/drafts") : QString("rewrite/draft"));
    ReplyFormat format{.schema = toBytes(schema), .optional = {"others"}};
    if (m_asksForOthers) {
        schema["properties"]["others"].update({{"minItems", 1}, {"maxItems", mostOtherVersions}});
        format.tightSchema = toBytes(schema);
    }
    return requestFor(purpose, m_material, parts << m_draftTask, format);
}

QString readText(const QJsonValue &field)
{
    return copiedText(field).trimmed();
}

QStringList readTexts(const QJsonValue &field)
{
    QStringList texts;
    for (const QJsonValue &item : valuesOf(field))
        texts.append(readText(item));
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

} // namespace stet::rewrite
