#include "ask/requests.h"
#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"
#include "story/storyjob.h"

namespace stet::ask {
namespace {

QString summaryOrKeySentences(const Story &story, Range chapter)
{
    constexpr qsizetype standIn = 200;
    if (QString summary = story.summaryOf(chapter); !summary.isEmpty())
        return summary;
    const QString whole = joinLines(linesIn(*story.analysis, chapter)).replace(u'\n', QString("\n\n"));
    return u'“' + keySentences(whole, standIn, [](QStringView words) { return words.size(); }).simplified()
           + u'”';
}

Finding tableOfThreads(const StoryOutcome &outcome, const ChapterIndexes &wanted, bool hasModel)
{
    const Story &story = *outcome.story;
    const ChapterList &chapters = story.analysis->chapters();
    Piece threads{.title = Tr::tr("Plot threads"), .facts = Tr::tr("As a model named them, scene by scene.")};
    for (auto [name, own] : story.threads) {
        own.removeIf([&](qsizetype chapter) { return !std::ranges::binary_search(wanted, chapter); });
        if (!own.isEmpty())
            threads.lines.append(
                {.speaker = name, .text = chapters.listNumbers(own), .weight = 1 - 1 / double(own.size())});
    }

    Piece table{
        .title = Tr::tr("Summaries"),
        .facts = Tr::tr(
            "Those in quotation marks are key sentences of the text. Any others are a model’s words.")};
    qsizetype lacking = 0;
    for (const qsizetype chapter : wanted) {
        const Range range = chapters[chapter].range;
        const bool hasSummary = !story.summaryOf(range).isEmpty();
        lacking += !hasSummary && !story.unreadIn(range).isEmpty();
        table.lines.append({.speaker = chapters.nameOf(chapter),
                            .text = summaryOrKeySentences(story, range),
                            .weight = hasSummary ? 0.3 : 0});
    }

    QString caveat;
    if (outcome.trouble)
        caveat = Tr::tr("Key sentences stood in for some summaries. %1").arg(outcome.trouble->message);
    else if (hasModel && lacking > 0)
        caveat = Tr::tr("Key sentences stood in for the summaries of %1. Asking again summarises more.")
                     .arg(chapters.count(lacking));
    return {threads.lines.isEmpty() ? QList{table} : QList{threads, table}, {}, caveat};
}

/// A question is no leave to read a whole book, so a dozen sections at most.
JobPtr<StoryOutcome> readSome(const ToolContext &context, const StoryPtr &story,
                              const ChapterIndexes &chapters)
{
    constexpr qsizetype mostAtOnce = 12;
    StoryTask task{.story = story, .model = context.model};
    task.model.contextTokens =
        std::min(task.model.contextTokens, context.promptTokens + replyTokensOf(context.model));
    for (const qsizetype chapter : context.services.client ? chapters : ChapterIndexes())
        task.sections += story->unreadIn(story->analysis->chapters()[chapter].range);
    task.sections = task.sections.mid(0, mostAtOnce);

    auto job = std::make_unique<StoryJob>(context.workFor(context.services.client), task);
    QObject::connect(
        job.get(), &StoryJob::progressed, job.get(), [task, report = context.report](int number) {
            const qsizetype chapter = task.story->sections[task.sections[number - 1]].chapter;
            report(Tr::tr("Summarising %1").arg(task.story->analysis->chapters().nameOf(chapter)));
        });
    return job;
}

} // namespace

JobPtr<Finding> getPlotThreads(const ToolContext &context, const Arguments &arguments)
{
    ChapterIndexes chapters =
        arguments.chapters.isEmpty() ? context.analysis->chapters().all() : arguments.chapters;
    std::ranges::sort(chapters);
    auto reading = chain<StoryPtr, StoryOutcome>(
        loadStory(context.analysis, context.services.cache),
        [=](const StoryPtr &story) { return readSome(context, story, chapters); });
    return chain<StoryOutcome, Finding>(
        std::move(reading),
        [chapters, hasModel = context.services.client != nullptr](const StoryOutcome &outcome) {
            return inBackground<Finding>([=] { return tableOfThreads(outcome, chapters, hasModel); });
        });
}

} // namespace stet::ask
