#include "ask/requests.h"

#include "base/compactjson.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/modeltext.h"

namespace stet::ask {
namespace {

constexpr qint64 leastEvidence = 250;
constexpr qint64 omittedTokens = 70;
constexpr qint64 historyFenceTokens = 50;

// These are for a model to read, so they are never translated.

QString describeManuscript(const Analysis &analysis)
{
    const ChapterList &chapters = analysis.chapters();
    QString text = QString("The manuscript is %1, %2 in %3 %4.")
                       .arg(jsonString(shortened(promptTitle(analysis.manuscript().title()), 120)),
                            chapters.isScreenplay() ? QString("a screenplay") : QString("prose"),
                            QString::number(chapters.size()),
                            chapters.isScreenplay() ? QString("scenes") : QString("chapters"));
    return disarmSpecialTokens(text);
}

/// What the question's numbers mean, so that the model need not count.
QString explainMentions(const Study &study)
{
    const ChapterList &chapters = study.analysis->chapters();
    QStringList lines;
    for (const Mention &mention : study.question->mentions().mid(0, mostChaptersRead)) {
        const QString words = jsonString(shortened(mention.words, 60));
        if (mention.kind == Mention::Kind::Missing)
            lines.append(QString("The manuscript has no %1.").arg(words));
        else if (mention.kind == Mention::Kind::Stretch)
            lines.append(QString("%1 is scenes %2.")
                             .arg(words, study.analysis->chapters().listNumbers(mention.chapters)));
        else if (!mention.usesOwnNumber(chapters))
            lines.append(QString("%1 is scene %2.").arg(words, chapters.numberOf(mention.chapters.first())));
    }
    return disarmSpecialTokens(lines.join(u'\n'));
}

QString describeOmitted(const QStringList &titles)
{
    if (titles.isEmpty())
        return {};
    QString line = QString("Set aside as less relevant, %1 in all:").arg(titles.size());
    for (const QString &title : titles) {
        if (const QString name = u' ' + title.section(u':', 0, 0) + u';';
            estimateTokens(line + name) < omittedTokens - 5)
            line += name;
    }
    return disarmSpecialTokens(line.chopped(1) + u'.');
}

/// All of a small context, and a quarter of a large one, since a conversation grows to fill its budget.
qint64 usualBudgetOf(const ModelInfo &model)
{
    return std::clamp<qint64>(model.contextTokens / 4, 32'000, 200'000);
}

qint64 sizeOfRequest(const ChatRequest &request)
{
    qint64 tokens = 0;
    for (const PartSize &part : request.sizes())
        tokens += part.tokens + 2;
    return tokens;
}

} // namespace

qint64 replyTokensOf(const ModelInfo &model)
{
    const bool isLarge = model.contextTokens >= 100'000 || !model.effort.isEmpty();
    return std::min({model.outputTokens, model.contextTokens / 4, qint64(isLarge ? 16'000 : 1000)});
}

Requests::Requests(const Inquiry &inquiry, Study study, ModelInfo model)
    : m_runId(inquiry.runId),
      m_study(std::move(study)),
      m_model(std::move(model)),
      m_memoryBudget(inquiry.budget)
{
    if (m_memoryBudget.tokens == 0)
        m_memoryBudget.tokens = usualBudgetOf(m_model);
    m_memoryBudget.tokens = std::min(m_memoryBudget.tokens, m_model.contextTokens - replyTokensOf(m_model));
    m_limit = qint64(double(m_memoryBudget.tokens) / m_memoryBudget.calibration.factor());
    m_setting.append({"setting", describeManuscript(*m_study.analysis)});
    if (const QString brief = inquiry.brief.forPrompt(std::min<qint64>(m_limit / 3, 6000)); !brief.isEmpty())
        m_setting.append({"brief", resourceText("prompts/brief.md") + u'\n' + fenced("brief", brief)});

    const qint64 forGathering = sizeOfRequest(gathering());
    m_usesTools = m_model.hasTools && forGathering <= m_limit * 3 / 5;
    m_memoryBudget.reserved = std::max(m_usesTools ? forGathering : 0, m_limit - roomForEvidence())
                              + std::max(leastEvidence, m_limit / 5) + historyFenceTokens;
}

Result<void> Requests::check() const
{
    if (roomForEvidence() >= leastEvidence)
        return {};
    return fail(
        ErrorCode::TooLong,
        Tr::tr("The question leaves no room for the manuscript in %L1 tokens.").arg(m_memoryBudget.tokens),
        Tr::tr("Shorten it, raise the budget in Preferences, or choose a model with a larger context."));
}

void Requests::remember(const memory::Recollection &recollection, const memory::Turns &turns)
{
    m_past.clear();
    if (const QString summary = memory::present(recollection.summary); !summary.isEmpty())
        m_past.append({"summary", summary});
    if (const memory::Turns recent = turns.sliced(recollection.summary.turns); !recent.isEmpty())
        m_past.append({"history", fenced("conversation", memory::transcribe(recent))});
    if (!turns.isEmpty())
        m_truncation = recollection.truncation;
}

ChatRequest Requests::gathering() const
{
    ChatRequest made = request(
        "gather", {{"scenes", explainMentions(m_study)},
                   {"question", "The writer asks: " + disarmSpecialTokens(m_study.question->text())}});
    made.tools = toolSpecs();
    made.isCached = true; // The next round reads it.
    return made;
}

ChatRequest Requests::answering(const Evidence &evidence) const
{
    const QString question = disarmSpecialTokens(m_study.question->text());
    return request(
        "answer",
        {{"question", "The writer asks: " + question},
         {"scenes", explainMentions(m_study)},
         {"set aside", describeOmitted(evidence.omitted)},
         {"evidence", fenced("evidence", evidence.extracts.isEmpty() ? QString("None.") : evidence.text())},
         {"task", fillTemplate(resourceText("prompts/ask/task.md"), {{"question", question}})}});
}

qint64 Requests::roomAfter(const ChatRequest &request) const
{
    return m_limit - sizeOfRequest(request);
}

qint64 Requests::roomForEvidence() const
{
    return roomAfter(answering({})) - omittedTokens;
}

ChatRequest Requests::request(const QString &purpose, const QList<PromptPart> &task) const
{
    Prompt prompt{resourceText("prompts/ask/" + purpose + ".md"), m_setting + m_past, task};
    prompt.task.removeIf([](const PromptPart &part) { return part.text.isEmpty(); });
    return {.runId = m_runId,
            .purpose = purpose,
            .prompt = prompt,
            .outputTokens = replyTokensOf(m_model),
            .truncation = m_truncation};
}

} // namespace stet::ask
