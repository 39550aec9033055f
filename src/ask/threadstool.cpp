#include "ask/requests.h"
#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"
#include "story/summaries.h"

namespace stet::ask {
namespace {

QString abridgeChapter(const Analysis &analysis, qsizetype chapter, qint64 tokens)
{
    return extractOf(getScene(analysis, {{chapter}})->pieces.first(), tokens, {}).whole();
}

Finding tableOfThreads(const Analysis &analysis, const Summaries &summaries)
{
    Piece threads{.title = Tr::tr("Plot threads"), .facts = Tr::tr("As a model named them, scene by scene.")};
    for (const auto &[name, chapters] : threadsOf(summaries.chapters))
        threads.lines.append({.speaker = name,
                              .text = analysis.chapters().listNumbers(chapters),
                              .weight = 1 - 1 / double(chapters.size())});

    Piece table{
        .title = Tr::tr("Summaries"),
        .facts = Tr::tr(
            "Those in quotation marks are key sentences of the text. Any others are a model’s words.")};
    for (const ChapterSummary &summary : summaries.chapters) {
        QString text = summary.text;
        if (text.isEmpty()) {
            const QString whole = joinLines(linesIn(analysis, analysis.chapters()[summary.chapter].range))
                                      .replace(u'\n', QString("\n\n"));
            text = u'“'
                   + keySentences(whole, longestChapterSummary / 2,
                                  [](QStringView words) { return words.size(); })
                         .simplified()
                   + u'”';
        }
        table.lines.append({.speaker = analysis.chapters().nameOf(summary.chapter),
                            .text = text,
                            .weight = summary.text.isEmpty() ? 0 : 0.3});
    }
    return {threads.lines.isEmpty() ? QList{table} : QList{threads, table}, {}, summaries.caveat};
}

} // namespace

JobPtr<Finding> getPlotThreads(const ToolContext &context, const Arguments &arguments)
{
    const ChapterSummaryTask task{
        .analysis = context.analysis,
        .chapters = arguments.chapters.isEmpty() ? context.analysis->chapters().all() : arguments.chapters,
        .model = context.model,
        .promptTokens = context.promptTokens,
        .replyTokens = replyTokensOf(context.model),
        .abridge = abridgeChapter};
    return chain<Summaries, Finding>(summarizeChapters(context.workFor(context.services.client), task),
                                     [analysis = context.analysis](const Summaries &summaries) {
                                         return inBackground<Finding>(
                                             [=] { return tableOfThreads(*analysis, summaries); });
                                     });
}

} // namespace stet::ask
