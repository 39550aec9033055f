#include "interview/prompt.h"

#include "base/resource.h"
#include "interview/statements.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "manuscript/manuscript.h"
#include "memory/extract.h"
#include "text/characters.h"

namespace stet::interview {
namespace {

using memory::Calibration;
using memory::Speaker;
using memory::Turns;

constexpr qint64 replyTokens = 600;

/// Deals out a budget to the parts of a prompt.
class Allowance {
public:
    Allowance(qint64 tokens, Calibration calibration) : m_left(tokens), m_calibration(calibration) {}

    /// For the text of one more part, after its tags.
    [[nodiscard]] qint64 left() const
    {
        return m_left - m_calibration.tokens(fenced("conversation", "\n\n")) - 10;
    }

    void spend(const QString &text) { m_left -= m_calibration.tokens(text + "\n\n"); }

    /// Without text there is no part.
    [[nodiscard]] QList<PromptPart> spendOn(const QString &name, const QString &tag, const QString &text)
    {
        if (text.isEmpty())
            return {};
        const PromptPart part{name, fenced(tag, text)};
        spend(part.text);
        return {part};
    }

private:
    qint64 m_left;
    Calibration m_calibration;
};

/// Its title, length and headings, and key sentences from all through it.
QString sketchOf(const Plan &plan, qint64 tokens, const Calibration &calibration)
{
    constexpr qsizetype samples = 12;
    constexpr qsizetype sampleSize = 2500;
    if (QStringView(plan.draft).trimmed().isEmpty())
        return memory::shorten("The page is still blank.", tokens, calibration);
    const Manuscript manuscript(plan.draft, plan.syntax, {}, plan.comments);
    const QString draft = manuscript.sendable(wholeOf(plan.draft));
    QStringList headings;
    for (const OutlineEntry &entry : manuscript.outline().mid(0, 200))
        headings.append(entry.heading);
    QString head = QString("Title: %1\nWords: %2\n")
                       .arg(promptTitle(manuscript.title()), QString::number(manuscript.words()));
    if (headings.size() > 1)
        head += "Headings: " + headings.join("; ");
    head = memory::shorten(disarmSpecialTokens(head), tokens / 3, calibration).trimmed() + "\n\n";

    QString sampled = draft;
    if (draft.size() > samples * sampleSize) {
        sampled.clear();
        for (qsizetype i = 0; i < samples; ++i) {
            const Range piece = Range{0, sampleSize}.shifted(i * (draft.size() / samples));
            sampled += snapToGraphemes(draft, piece).of(draft).toString() + "\n\n";
        }
    }
    return (head
            + memory::shorten(disarmSpecialTokens(sampled), tokens - calibration.tokens(head), calibration))
        .trimmed();
}

QString answersByTopic(Brief brief, qint64 tokens, const Calibration &calibration)
{
    brief.questions.clear(); // The turns have them.
    for (qsizetype characters = 4 * tokens; characters >= 40; characters = characters * 4 / 5) {
        if (const QString text = disarmSpecialTokens(brief.forPrompt(characters));
            calibration.tokens(text) <= tokens)
            return text;
    }
    return {};
}

Turns turnsOf(const Transcript &transcript)
{
    Turns turns;
    for (const Round &round : transcript.rounds) {
        const QString question = u'(' + topicNames[round.question.topic] + ") " + round.question.text;
        turns.append(
            {{{Speaker::Assistant, disarmSpecialTokens(question)},
              {Speaker::Writer, round.answer.isEmpty() ? "(skipped)" : disarmSpecialTokens(round.answer)}}});
    }
    return turns;
}

/// Of what the prompt does not say already. It is extractive, so that an answer costs one call.
QString summaryOf(Turns older, const QString &said, qint64 tokens, const Calibration &calibration)
{
    for (memory::Turn &turn : older) {
        QStringList sentences = sentencesOf(turn.remarks.last().text);
        sentences.removeIf([&](const QString &sentence) { return said.contains(sentence); });
        turn.remarks.last().text = sentences.join(u' ');
    }
    return memory::extract(older, tokens, calibration);
}

QString taskFor(const Transcript &transcript)
{
    QStringList open;
    for (const Topic topic : transcript.openTopics())
        open.append(topicNames[topic]);
    return fillTemplate(resourceText("prompts/interview/task.md"),
                        {{"topics", open.isEmpty() ? "none" : open.join(", ")}});
}

/// Where the server can enforce it, the next question has to be on an open topic.
ReplyFormat formatFor(const Transcript &transcript)
{
    const Json schema = loadSchema("interview");
    Json tight = bounded(schema, 300, 4);
    Json open = Json::array();
    for (const Topic topic : transcript.openTopics())
        open.push_back(topicNames[topic]);
    if (!open.empty())
        fieldOf(tight, "topic")["enum"] = open;
    return {.schema = toBytes(schema), .tightSchema = toBytes(tight)};
}

} // namespace

ChatRequest requestFor(const Plan &plan, const ModelInfo &model)
{
    constexpr qint64 chatTemplate = 30;
    const Calibration &calibration = plan.calibration;
    const qint64 budget = std::min<qint64>(plan.limits.budget, model.contextTokens - replyTokens);
    const QString instructions = resourceText("prompts/interview/instructions.md");
    const PromptPart task{"task", taskFor(plan.transcript)};
    Allowance allowance(budget - chatTemplate, calibration);
    allowance.spend(instructions);
    allowance.spend(task.text);

    // The latest turn has the first claim, and is shortened only if it would crowd out all else.
    Turns turns = turnsOf(plan.transcript);
    const qint64 unabridged = memory::tokensOf(turns, calibration);
    const auto latestTokens = [&] { return memory::tokensOf(turns.mid(turns.size() - 1), calibration); };
    if (plan.limits.truncates && !turns.isEmpty() && latestTokens() > allowance.left()) {
        QString &answer = turns.last().remarks.last().text;
        const qint64 question = latestTokens() - calibration.tokens(answer);
        answer = memory::shorten(answer, (allowance.left() - question) / 2, calibration);
    }
    const qint64 spare = allowance.left() - (plan.limits.truncates ? latestTokens() : 0);

    // The draft's share ignores the calibration where it can, since a changing start would lose the cache.
    QString sketch = sketchOf(plan, budget / 10, Calibration());
    sketch = memory::shorten(sketch, spare / 4 - calibration.tokens(50), calibration);
    const auto draft = allowance.spendOn("draft", "draft", sketch);
    const QString answers = answersByTopic(plan.brief, spare / 4 - calibration.tokens(50), calibration);
    const auto topics = allowance.spendOn("topics", "answers-by-topic", answers);

    const auto countWhole = [&](qint64 tokens) {
        const qsizetype fitting =
            std::min<qsizetype>(memory::countRecent(turns, tokens, calibration), plan.limits.window);
        return plan.limits.truncates ? std::max(fitting, std::min<qsizetype>(1, turns.size())) : turns.size();
    };
    qsizetype whole = countWhole(allowance.left());
    if (whole < turns.size())
        whole = countWhole(allowance.left() - budget / 8);
    const auto history = allowance.spendOn("history", "conversation", memory::transcribe(turns.last(whole)));
    const Turns older = turns.first(turns.size() - whole);
    const QString gist = summaryOf(older, answers, std::min(budget / 8, allowance.left()), calibration);
    const auto summary = allowance.spendOn("summary", "earlier-turns", gist);

    const Prompt prompt{instructions, draft, topics + summary + history + QList{task}};
    const qint64 saved =
        unabridged - memory::tokensOf(turns.last(whole), calibration) - calibration.tokens(gist);
    return {.runId = plan.runId,
            .purpose = "interview",
            .prompt = prompt,
            .format = formatFor(plan.transcript),
            .outputTokens = std::min(
                model.outputTokens,
                std::max(replyTokens, model.contextTokens - calibration.tokens(prompt.estimatedTokens()))),
            .truncation = Truncation{int(older.size()), std::max<qint64>(0, saved)}};
}

} // namespace stet::interview
