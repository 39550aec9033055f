#include "story/summaries.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "story/lines.h"
#include "text/contentwords.h"

namespace stet {
namespace {

constexpr int threadsInChapter = 3;

void readSummary(ChapterSummary &summary, const QJsonObject &reply)
{
    constexpr qsizetype longestName = 60;
    summary.text = shortened(readableText(reply[u"summary"]).simplified(), longestChapterSummary);
    for (const QJsonValue &name : valuesOf(reply[u"threads"]).mid(0, threadsInChapter))
        summary.threads.append(shortened(readableText(name).simplified(), longestName));
    summary.threads.removeAll(QString());
}

ChapterSummaries storedSummaries(const Analysis &analysis, const ChapterIndexes &chapters,
                                 const ResultCache::Entries &entries)
{
    const QHash<QByteArray, QByteArray> stored(entries.begin(), entries.end());
    ChapterSummaries summaries;
    for (const qsizetype chapter : chapters) {
        const QByteArray key =
            fingerprint({joinLines(linesIn(analysis, analysis.chapters()[chapter].range))});
        readSummary(summaries.emplace_back(ChapterSummary{chapter, key}),
                    parseObject(stored.value(key)).value_or(QJsonObject()));
    }
    return summaries;
}

Prompt summaryPrompt(const ChapterSummaryTask &task, const ChapterSummaries &summaries, qsizetype chapter)
{
    constexpr qsizetype mostKnown = 12;
    constexpr qint64 fenceTokens = 60;
    QStringList known;
    for (const PlotThread &thread : threadsOf(summaries).mid(0, mostKnown))
        known.append(jsonString(thread.name));
    Prompt prompt{.instructions = resourceText("prompts/ask/scene.md")};
    if (!known.isEmpty())
        prompt.task.append({"threads", disarmSpecialTokens("Strands already named: " + known.join(", "))});
    const qint64 room = task.promptTokens - prompt.estimatedTokens() - fenceTokens;
    prompt.task.append({"manuscript", fenced("scene", task.abridge(*task.analysis, chapter, room))});
    return prompt;
}

class SummariesJob final : public Job<Summaries> {
public:
    SummariesJob(ModelContext context, ChapterSummaryTask task)
        : m_work(std::move(context)), m_task(std::move(task))
    {
        using Entries = ResultCache::Entries;
        m_loading = chain<Entries, ChapterSummaries>(
            m_work.cache ? m_work.cache->load(kind()) : ready<Entries>(),
            [analysis = m_task.analysis, chapters = m_task.chapters](const Entries &entries) {
                return inBackground<ChapterSummaries>(
                    [=] { return storedSummaries(*analysis, chapters, entries); });
            });
        m_loading->onFinished(this, [this](const Result<ChapterSummaries> &summaries) {
            if (!summaries) {
                finish(fail(summaries.error()));
                return;
            }
            m_summaries = *summaries;
            summarizeNext();
        });
    }

private:
    static QString kind()
    {
        return "scene/" + QString::fromLatin1(fingerprint({resourceText("prompts/ask/scene.md")}));
    }

    /// One at a time, so that each can take up the threads of those before it.
    void summarizeNext()
    {
        constexpr int mostAtOnce = 12;
        const ChapterList &chapters = m_task.analysis->chapters();
        const qsizetype next = std::ranges::find(std::as_const(m_summaries), QString(), &ChapterSummary::text)
                               - m_summaries.cbegin();
        if (next == m_summaries.size() || !m_work.client) {
            finish(Summaries{m_summaries});
            return;
        }
        if (++m_made > mostAtOnce) {
            const qsizetype left = std::ranges::count(m_summaries, QString(), &ChapterSummary::text);
            finish(Summaries{
                m_summaries,
                Tr::tr("Key sentences stood in for the summaries of %1. Asking again summarises more.")
                    .arg(chapters.count(left))});
            return;
        }
        const qsizetype chapter = m_summaries.at(next).chapter;
        m_work.report(Tr::tr("Summarising %1").arg(chapters.nameOf(chapter)));
        auto prompt = inBackground<Prompt>([task = m_task, summaries = m_summaries, chapter] {
            return summaryPrompt(task, summaries, chapter);
        });
        m_reply = chain<Prompt, QJsonObject>(std::move(prompt), [this](const Prompt &made) {
            return m_work.client->chat(
                {.runId = m_work.runId,
                 .purpose = "scene",
                 .prompt = made,
                 .format = boundedFormat("scene", longestChapterSummary, threadsInChapter),
                 .outputTokens = m_task.replyTokens},
                m_task.model);
        });
        m_reply->onFinished(
            this, [this, next](const Result<QJsonObject> &reply) { keep(m_summaries[next], reply); });
    }

    void keep(ChapterSummary &summary, const Result<QJsonObject> &reply)
    {
        readSummary(summary, reply.value_or(QJsonObject()));
        if (summary.text.isEmpty()) {
            const QString cause = reply ? Tr::tr("The model’s summary was empty.") : reply.error().message;
            finish(
                Summaries{m_summaries, Tr::tr("Key sentences stood in for some summaries. %1").arg(cause)});
            return;
        }
        if (m_work.cache)
            m_work.cache->save(kind(), {{summary.key, compactJson(*reply).toUtf8()}});
        summarizeNext();
    }

    ModelContext m_work;
    ChapterSummaryTask m_task;
    ChapterSummaries m_summaries;
    int m_made = 0;
    JobPtr<ChapterSummaries> m_loading;
    JobPtr<QJsonObject> m_reply;
};

} // namespace

JobPtr<Summaries> summarizeChapters(ModelContext context, ChapterSummaryTask task)
{
    return std::make_unique<SummariesJob>(std::move(context), std::move(task));
}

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

} // namespace stet
