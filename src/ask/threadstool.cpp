#include "ask/requests.h"
#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"

namespace stet::ask {
namespace {

constexpr qsizetype longestSummary = 400;
constexpr int threadsInChapter = 3;

struct ChapterSummary {
    qsizetype chapter = 0;
    QByteArray key; ///< Of the chapter's text alone, so the summary outlasts a change to any other.
    QString text;   ///< Empty until a model has written it.
    QStringList threads;

    void read(const QJsonObject &reply)
    {
        constexpr qsizetype longestName = 60;
        text = shortened(readableText(reply[u"summary"]).simplified(), longestSummary);
        for (const QJsonValue &name : valuesOf(reply[u"threads"]).mid(0, threadsInChapter))
            threads.append(shortened(readableText(name).simplified(), longestName));
        threads.removeAll(QString());
    }
};

using ChapterSummaries = QList<ChapterSummary>;

struct PlotThread {
    QString name;
    ChapterIndexes chapters;
};

/// Joins the names that have most of their words in common.
QList<PlotThread> threadsOf(const ChapterSummaries &summaries)
{
    QList<PlotThread> threads;
    for (const ChapterSummary &summary : summaries) {
        for (const QString &name : summary.threads) {
            const auto known = std::ranges::find_if(threads, [&](const PlotThread &thread) {
                return thread.name == name || similarity(contentWords(thread.name), contentWords(name)) > 0.5;
            });
            if (known == threads.end())
                threads.append({name, {summary.chapter}});
            else if (known->chapters.last() != summary.chapter)
                known->chapters.append(summary.chapter);
        }
    }
    std::ranges::stable_sort(threads, std::greater(),
                             [](const PlotThread &thread) { return thread.chapters.size(); });
    return threads;
}

ChapterSummaries storedSummaries(const Analysis &analysis, const ChapterIndexes &chapters,
                                 const ResultCache::Entries &entries)
{
    const QHash<QByteArray, QByteArray> stored(entries.begin(), entries.end());
    ChapterSummaries summaries;
    for (const qsizetype chapter : chapters) {
        const QByteArray key =
            fingerprint({joinLines(linesIn(analysis, analysis.chapters()[chapter].range))});
        summaries.emplace_back(ChapterSummary{chapter, key})
            .read(parseObject(stored.value(key)).value_or(QJsonObject()));
    }
    return summaries;
}

Prompt summaryPrompt(const Analysis &analysis, const ChapterSummaries &summaries, qsizetype chapter,
                     qint64 tokens)
{
    constexpr qsizetype mostKnown = 12;
    constexpr qint64 fenceTokens = 60;
    QStringList known;
    for (const PlotThread &thread : threadsOf(summaries).mid(0, mostKnown))
        known.append(jsonString(thread.name));
    Prompt prompt{.instructions = resourceText("prompts/ask/scene.md")};
    if (!known.isEmpty())
        prompt.task.append({"threads", disarmSpecialTokens("Strands already named: " + known.join(", "))});
    const Piece piece = getScene(analysis, {{chapter}})->pieces.first();
    prompt.task.append(
        {"manuscript",
         fenced("scene", extractOf(piece, tokens - prompt.estimatedTokens() - fenceTokens, {}).whole())});
    return prompt;
}

Finding tableOfThreads(const Analysis &analysis, const ChapterSummaries &summaries)
{
    Piece threads{.title = Tr::tr("Plot threads"), .facts = Tr::tr("As a model named them, scene by scene.")};
    for (const auto &[name, chapters] : threadsOf(summaries))
        threads.lines.append({.speaker = name,
                              .text = analysis.chapters().listNumbers(chapters),
                              .weight = 1 - 1 / double(chapters.size())});

    Piece table{
        .title = Tr::tr("Summaries"),
        .facts = Tr::tr(
            "Those in quotation marks are key sentences of the text. Any others are a model’s words.")};
    for (const ChapterSummary &summary : summaries) {
        QString text = summary.text;
        if (text.isEmpty()) {
            const QString whole = joinLines(linesIn(analysis, analysis.chapters()[summary.chapter].range))
                                      .replace(u'\n', QString("\n\n"));
            text = u'“'
                   + keySentences(whole, longestSummary / 2, [](QStringView words) { return words.size(); })
                         .simplified()
                   + u'”';
        }
        table.lines.append({.speaker = analysis.chapters().nameOf(summary.chapter),
                            .text = text,
                            .weight = summary.text.isEmpty() ? 0 : 0.3});
    }
    return {threads.lines.isEmpty() ? QList{table} : QList{threads, table}};
}

class ThreadsJob final : public Job<Finding> {
public:
    ThreadsJob(ToolContext context, const ChapterIndexes &chapters) : m_toolContext(std::move(context))
    {
        using Entries = ResultCache::Entries;
        ResultCache *cache = m_toolContext.services.cache;
        m_loading = chain<Entries, ChapterSummaries>(
            cache ? cache->load(kind()) : std::make_unique<ReadyJob<Entries>>(Entries()),
            [analysis = m_toolContext.analysis, chapters](const Entries &entries) {
                return std::make_unique<BackgroundJob<ChapterSummaries>>(
                    [=] { return storedSummaries(*analysis, chapters, entries); });
            });
        m_loading->onFinished(this, [this](const Result<ChapterSummaries> &summaries) {
            if (!summaries) {
                finish(fail(summaries.error()));
                return;
            }
            m_summaries = *summaries;
            summariseNext();
        });
    }

private:
    static QString kind()
    {
        return "scene/" + QString::fromLatin1(fingerprint({resourceText("prompts/ask/scene.md")}));
    }

    /// One at a time, so that each can take up the threads of those before it.
    void summariseNext()
    {
        constexpr int mostAtOnce = 12;
        const qsizetype next = std::ranges::find(std::as_const(m_summaries), QString(), &ChapterSummary::text)
                               - m_summaries.cbegin();
        if (next == m_summaries.size() || !m_toolContext.services.client) {
            conclude({});
            return;
        }
        if (++m_made > mostAtOnce) {
            const qsizetype left = std::ranges::count(m_summaries, QString(), &ChapterSummary::text);
            conclude(Tr::tr("Key sentences stood in for the summaries of %1. Asking again summarises more.")
                         .arg(m_toolContext.analysis->chapters().count(left)));
            return;
        }
        const qsizetype chapter = m_summaries.at(next).chapter;
        m_toolContext.report(
            Tr::tr("Summarising %1").arg(m_toolContext.analysis->chapters().nameOf(chapter)));
        auto prompt = std::make_unique<BackgroundJob<Prompt>>([analysis = m_toolContext.analysis,
                                                               summaries = m_summaries, chapter,
                                                               tokens = m_toolContext.promptTokens] {
            return summaryPrompt(*analysis, summaries, chapter, tokens);
        });
        m_reply = chain<Prompt, QJsonObject>(std::move(prompt), [this](const Prompt &made) {
            const ModelInfo &model = m_toolContext.model;
            return m_toolContext.services.client->chat(
                {.runId = m_toolContext.runId,
                 .purpose = "scene",
                 .prompt = made,
                 .format = boundedFormat("scene", longestSummary, threadsInChapter),
                 .outputTokens = replyTokensOf(model)},
                model);
        });
        m_reply->onFinished(
            this, [this, next](const Result<QJsonObject> &reply) { keep(m_summaries[next], reply); });
    }

    void keep(ChapterSummary &summary, const Result<QJsonObject> &reply)
    {
        summary.read(reply.value_or(QJsonObject()));
        if (summary.text.isEmpty()) {
            conclude(Tr::tr("Key sentences stood in for some summaries. %1")
                         .arg(reply ? Tr::tr("The model’s summary was empty.") : reply.error().message));
            return;
        }
        if (m_toolContext.services.cache)
            m_toolContext.services.cache->save(kind(), {{summary.key, compactJson(*reply).toUtf8()}});
        summariseNext();
    }

    void conclude(const QString &caveat)
    {
        m_table = std::make_unique<BackgroundJob<Finding>>(
            [analysis = m_toolContext.analysis, summaries = m_summaries] {
                return tableOfThreads(*analysis, summaries);
            });
        m_table->onFinished(this, [this, caveat](Result<Finding> finding) {
            finding->caveat = caveat;
            finish(std::move(finding));
        });
    }

    ToolContext m_toolContext;
    ChapterSummaries m_summaries;
    int m_made = 0;
    JobPtr<ChapterSummaries> m_loading;
    JobPtr<QJsonObject> m_reply;
    JobPtr<Finding> m_table;
};

} // namespace

JobPtr<Finding> getPlotThreads(const ToolContext &context, const Arguments &arguments)
{
    return std::make_unique<ThreadsJob>(
        context, arguments.chapters.isEmpty() ? context.analysis->chapters().all() : arguments.chapters);
}

} // namespace stet::ask
