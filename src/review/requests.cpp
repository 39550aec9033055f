#include "review/requests.h"

#include "base/resource.h"
#include "llm/json/json.h"
#include "llm/modeltext.h"
#include "review/promptparts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace stet {
namespace {

QString filled(const QString &resource, const QHash<QString, QString> &values)
{
    return fillTemplate(resourceText(resource), values);
}

/// Twice the longest list that is asked for, since a sound model may also give a few too many.
JsonLimits limitsFor(qsizetype longestList)
{
    return {.items = 2 * longestList, .characters = longestReplyField};
}

const QByteArray &panelSchema()
{
    static const QByteArray schema = resourceText("schemas/panel.json").simplified().toUtf8();
    return schema;
}

/// A schema for a list of exactly these items.
QByteArray tightSchema(const QString &name, const QStringList &items)
{
    return filled("schemas/tight-list.json.in",
                  {{"name", name}, {"items", items.join(u',')}, {"count", QString::number(items.size())}})
        .simplified()
        .toUtf8();
}

QStringList tightReplies(const QStringList &speakers, qsizetype thread)
{
    QStringList ids;
    std::ranges::transform(speakers, std::back_inserter(ids), jsonString);
    QStringList replies;
    for (const QString &id : std::as_const(ids)) {
        QStringList others = ids;
        others.removeOne(id);
        replies.append(
            filled("schemas/tight-reply.json.in", {{"thread", QString::number(thread)},
                                                   {"from", id},
                                                   {"others", others.join(u',')},
                                                   {"stances", R"("agree", "disagree", "extend")"}}));
    }
    return replies;
}

/// Writing the text to a cache costs a quarter more, and each read of it then saves nine tenths or more.
bool isWorthCaching(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    const bool mayDiscuss = plan.discuss && plan.advisors.size() > 1;
    return mayDiscuss || (plan.expectsFollowUp && sectionPlan.sections.size() == 1);
}

} // namespace

const QJsonObject &noteSchema()
{
    static const QJsonObject schema = [] {
        const QJsonValue panel = parseObject(panelSchema()).value();
        return panel[u"properties"][u"advisors"][u"items"][u"properties"][u"notes"][u"items"].toObject();
    }();
    return schema;
}

SectionRequests::SectionRequests(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                 const Section &section)
    : m_plan(plan),
      m_sectionPlan(sectionPlan),
      m_section(section),
      m_paragraphs(plan.manuscript.blocksIn(section.range)),
      m_shared(presentSection(plan, sectionPlan.model, section.range))
{
}

qsizetype SectionRequests::mostNotes() const
{
    return std::min<qsizetype>(2 + m_section.words / 300, 5);
}

ChatRequest SectionRequests::review(const Advisors &advisors) const
{
    const qsizetype most = mostNotes();
    const QString task = filled("prompts/review.md",
                                {{"ids", advisorIds(advisors).join(", ")}, {"most", QString::number(most)}});
    return requestFor("review", advisors,
                      presentDecisions(m_plan, m_sectionPlan.model, m_section.range)
                          << PromptPart{"task", task},
                      {.tightSchema = tightSchema("advisors", tightEntries(advisors, most)),
                       .unasked = {"replies"},
                       .watched = {replyPaths::entry, replyPaths::advisor, replyPaths::note},
                       .limits = limitsFor(std::max(most, advisors.size()))});
}

ChatRequest SectionRequests::discussion(const QList<Cluster> &clusters) const
{
    QStringList threads;
    QStringList replies;
    QStringList speakers;
    for (const Cluster &cluster : clusters) {
        Cluster spoken = cluster;
        spoken.removeIf([](const Note &note) { return note.source != Source::Model; });
        threads.append(describeThread(spoken, threads.size() + 1));
        replies += tightReplies(modelSpeakers(cluster), threads.size());
        speakers += modelSpeakers(cluster);
    }
    // A server without cache marks reuses all that it shares with the last request, so there the whole panel
    // is quicker to read than a part of it.
    Advisors advisors = m_plan.advisors;
    if (m_sectionPlan.model.hasCacheMarks)
        advisors.removeIf([&](const Advisor &advisor) { return !speakers.contains(advisor.id); });
    return requestFor("discussion", advisors,
                      {{"threads", disarmSpecialTokens(threads.join("\n\n"))},
                       {"task", resourceText("prompts/discussion.md")}},
                      {.tightSchema = tightSchema("replies", replies),
                       .unasked = {"advisors"},
                       .limits = limitsFor(std::max(replies.size(), advisors.size()))});
}

ChatRequest SectionRequests::answer(const Cluster &notes, const QList<Reply> &replies) const
{
    constexpr qsizetype remembered = 12;
    QStringList thread{describeThread(notes, 1)};
    std::ranges::transform(replies.mid(std::max<qsizetype>(0, replies.size() - remembered)),
                           std::back_inserter(thread), presentReply);
    QStringList answers;
    for (const Advisor &advisor : m_plan.advisors) {
        answers.append(
            filled("schemas/tight-reply.json.in", {{"thread", "1"},
                                                   {"from", jsonString(advisor.id)},
                                                   {"others", jsonString(theWriter)},
                                                   {"stances", R"("hold", "withdraw", "revise")"}}));
    }
    const QString schema =
        filled("schemas/tight-answer.json.in", {{"replies", answers.join(u',')},
                                                {"advisors", tightEntries(m_plan.advisors, 1).join(u',')},
                                                {"count", QString::number(answers.size())}});
    ChatRequest request =
        requestFor("reply", m_plan.advisors,
                   {{"threads", disarmSpecialTokens(thread.join(u'\n'))},
                    {"task", filled("prompts/reply.md", {{"ids", advisorIds(m_plan.advisors).join(", ")}})}},
                   {.tightSchema = schema.simplified().toUtf8(), .limits = limitsFor(largestPanel)});
    request.isCached = true; // It reads what the review wrote, and one reply tends to bring another.
    return request;
}

QStringList SectionRequests::tightEntries(const Advisors &advisors, qsizetype notesEach) const
{
    QStringList entries;
    for (const Advisor &advisor : advisors) {
        entries.append(
            filled("schemas/tight-advisor.json.in", {{"id", jsonString(advisor.id)},
                                                     {"most", QString::number(notesEach)},
                                                     {"paragraphs", QString::number(m_paragraphs.size())}}));
    }
    return entries;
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
    format.schema = panelSchema();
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
        notes.append(presentNote(note));
    }
    passage = passage.clampedTo(m_section.range);
    const auto paragraph = std::ranges::upper_bound(m_paragraphs, passage.start, {},
                                                    [](const Block &block) { return block.range.end; });
    return filled("prompts/thread.md",
                  {{"number", QString::number(number)},
                   {"paragraph", QString::number(paragraph - m_paragraphs.begin() + 1)},
                   {"passage", jsonString(unwrapped(passage.of(m_plan.manuscript.text())))},
                   {"notes", notes.join(u'\n')}});
}

} // namespace stet
