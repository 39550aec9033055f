#include "review/requests.h"

#include "base/compactjson.h"
#include "base/resource.h"
#include "llm/json/jsonschema.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "manuscript/sendablenote.h"
#include "review/promptparts.h"
#include "review/sources/noteplacer.h"

namespace stet {
namespace {

QString filled(const QString &resource, const QHash<QString, QString> &values)
{
    return fillTemplate(resourceText(resource), values);
}

/// A note stands without these.
QStringList noteDetails()
{
    return {"extent", "related", "topic"};
}

/// Twice the longest list that is asked for, since a sound model may also give a few too many.
JsonLimits limitsFor(qsizetype longestList)
{
    return {.items = 2 * longestList, .characters = longestReplyField};
}

/// The schema of the items of one of the panel's two lists, with bounds.
Json tightItem(const char *list)
{
    Json panel = bounded(loadSchema("panel"), 400, 0);
    return fieldOf(panel, list)["items"];
}

/// One entry for each advisor, in their order.
Json tightEntries(const Advisors &advisors, const Allowances &allowances, qsizetype paragraphs)
{
    Json entry = tightItem("advisors");
    Json &notes = fieldOf(entry, "notes");

    fieldOf(notes, "paragraph").update({{"minimum", 1}, {"maximum", paragraphs}});
    fieldOf(notes, "quote").update({{"minLength", 1}, {"maxLength", 1000}});
    fieldOf(notes, "before")["maxLength"] = 60;
    fieldOf(notes, "comment")["minLength"] = 1;
    fieldOf(notes, "replacement")["maxLength"] = 1200;
    fieldOf(notes, "related")["maxItems"] = mostRelatedPassages;
    Json entries = Json::array();
    for (const Advisor &advisor : advisors) {
        fieldOf(entry, "advisor") = {{"type", "string"}, {"enum", QStringList(advisor.id)}};
        if (const qsizetype most = allowances.value(advisor.id, 1); most == everyNote)
            notes.erase("maxItems");
        else
            notes["maxItems"] = most;
        entries.push_back(entry);
    }
    return tupleSchema(entries);
}

Json tightReply(qsizetype thread, const QString &from, const QStringList &to, const QStringList &stances)
{
    Json reply = tightItem("replies");
    fieldOf(reply, "thread")["enum"] = Json::array({thread});
    fieldOf(reply, "from") = {{"type", "string"}, {"enum", QStringList(from)}};
    fieldOf(reply, "to") = {{"type", "string"}, {"enum", to}};
    fieldOf(reply, "stance")["enum"] = stances;
    fieldOf(reply, "text")["minLength"] = 1;
    return reply;
}

/// Writing the text to a cache costs a quarter more, and each read of it then saves nine tenths or more.
bool isWorthCaching(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    const bool mayDiscuss = plan.discuss && plan.advisors.size() > 1;
    return mayDiscuss || (plan.expectsFollowUp && sectionPlan.sections.size() == 1);
}

} // namespace

std::optional<QString> findNoteFault(const QJsonValue &written)
{
    static const QJsonObject schema = [] {
        const QJsonValue panel = parseObject(resourceBytes("schemas/panel.json")).value();
        return panel[u"properties"][u"advisors"][u"items"][u"properties"][u"notes"][u"items"].toObject();
    }();
    return findReplyFault(written, schema, noteDetails());
}

SectionRequests::SectionRequests(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                 const Section &section)
    : m_plan(plan),
      m_sectionPlan(sectionPlan),
      m_section(section),
      m_paragraphs(plan.analysis->manuscript().sendableBlocksIn(section.range)),
      m_shared(presentSection(plan, sectionPlan, section))
{
}

ChatRequest SectionRequests::review(const Advisors &advisors, Allowances allowances,
                                    const QList<Note> &given) const
{
    constexpr qsizetype longestRun = 100; // A list that is stopped at its limit is asked to go on.
    QStringList lines;
    qsizetype longest = advisors.size();
    for (const Advisor &advisor : advisors) {
        const qsizetype most =
            allowances.value(advisor.id, allowanceOf(advisor, m_plan.depth, m_section.words));
        allowances.insert(advisor.id, most);
        longest = std::max(longest, std::min(most, longestRun));
        lines.append("- " + advisor.id + ": "
                     + (most == everyNote
                            ? QString("every fault that it finds, however many, in the order of the text")
                            : QString("up to %1 notes, on what matters most to it").arg(most)));
    }
    QList<Note> quoted = given;
    for (Note &note : quoted)
        note = sendable(note, m_plan.analysis->manuscript());
    const QList<PromptPart> task =
        presentDecisions(m_plan, m_sectionPlan.model, m_section.range)
            + presentGiven(quoted, m_paragraphs, m_sectionPlan.model)
        << PromptPart{"task", filled("prompts/review.md", {{"allowances", lines.join(u'\n')}})};
    return requestFor("review", advisors, task,
                      {.tightSchema = toBytes(objectSchema(
                           {{"advisors", tightEntries(advisors, allowances, m_paragraphs.size())}})),
                       .optional = {"replies"},
                       .watched = {replyPaths::entry, replyPaths::advisor, replyPaths::note},
                       .limits = limitsFor(longest)});
}

ChatRequest SectionRequests::discussion(const QList<Cluster> &clusters) const
{
    QStringList threads;
    Json replies = Json::array();
    QStringList speakers;
    for (const Cluster &cluster : clusters) {
        Cluster spoken = cluster;
        spoken.removeIf([](const Note &note) { return note.source != Source::Model; });
        threads.append(describeThread(spoken, threads.size() + 1));
        for (const QString &speaker : modelSpeakers(cluster)) {
            QStringList others = modelSpeakers(cluster);
            others.removeOne(speaker);
            replies.push_back(tightReply(threads.size(), speaker, others, {"agree", "disagree", "extend"}));
        }
        speakers += modelSpeakers(cluster);
    }
    // A server without cache marks reuses all that it shares with the last request, so there the whole panel
    // is quicker to read than a part of it.
    Advisors advisors = m_sectionPlan.speakersOf(m_plan);
    if (m_sectionPlan.model.hasCacheMarks)
        advisors.removeIf([&](const Advisor &advisor) { return !speakers.contains(advisor.id); });
    return requestFor("discussion", advisors,
                      {{"threads", disarmSpecialTokens(threads.join("\n\n"))},
                       {"task", resourceText("prompts/discussion.md")}},
                      {.tightSchema = toBytes(objectSchema({{"replies", tupleSchema(replies)}})),
                       .optional = {"advisors"},
                       .limits = limitsFor(std::max<qsizetype>(std::ssize(replies), advisors.size()))});
}

ChatRequest SectionRequests::answer(const Cluster &notes, const QList<Reply> &replies) const
{
    constexpr qsizetype remembered = 12;
    QStringList thread{describeThread(notes, 1)};
    std::ranges::transform(replies.mid(std::max<qsizetype>(0, replies.size() - remembered)),
                           std::back_inserter(thread), presentReply);
    Json answers = Json::array();
    for (const Advisor &advisor : m_plan.advisors)
        answers.push_back(tightReply(1, advisor.id, {theWriter}, {"hold", "withdraw", "revise"}));
    const Json schema = objectSchema({{"replies", tupleSchema(answers)},
                                      {"advisors", tightEntries(m_plan.advisors, {}, m_paragraphs.size())}});
    ChatRequest request =
        requestFor("reply", m_plan.advisors,
                   {{"threads", disarmSpecialTokens(thread.join(u'\n'))},
                    {"task", filled("prompts/reply.md", {{"ids", advisorIds(m_plan.advisors).join(", ")}})}},
                   {.tightSchema = toBytes(schema), .limits = limitsFor(largestPanel)});
    request.isCached = true; // It reads what the review wrote, and one reply tends to bring another.
    return request;
}

ChatRequest SectionRequests::requestFor(const QString &purpose, const Advisors &advisors,
                                        const QList<PromptPart> &task, ReplyFormat format) const
{
    constexpr qint64 shortestReply = 256;
    const Prompt prompt{
        .instructions = resourceText("prompts/instructions.md"),
        .shared = m_shared,
        .task = QList<PromptPart>{{"advisors", presentAdvisors(advisors, m_sectionPlan.isTerse)}} + task};
    const qint64 room = std::max(shortestReply, m_sectionPlan.model.contextTokens - prompt.estimatedTokens());
    format.schema = toBytes(loadSchema("panel"));
    format.optional += noteDetails();
    return {.runId = m_plan.runId,
            .purpose = purpose,
            .prompt = prompt,
            .format = std::move(format),
            .outputTokens = std::min(room, m_sectionPlan.model.outputTokens),
            .isCached = isWorthCaching(m_plan, m_sectionPlan),
            .priority = m_plan.priority};
}

QString SectionRequests::describeThread(const Cluster &cluster, qsizetype number) const
{
    Range passage = cluster.first().mark();
    QStringList notes;
    for (const Note &note : cluster) {
        passage = passage.united(note.mark());
        notes.append(presentNote(sendable(note, m_plan.analysis->manuscript())));
    }
    passage = passage.clampedTo(m_section.range);

    return filled("prompts/thread.md",
                  {{"number", QString::number(number)},
                   {"paragraph", QString::number(paragraphNumberAt(m_paragraphs, passage.start))},
                   {"passage", jsonString(unwrapped(m_plan.analysis->manuscript().sendable(passage)))},
                   {"notes", notes.join(u'\n')}});
}

} // namespace stet
