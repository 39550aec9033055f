#include "story/story.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "story/modelcontext.h"

namespace stet {
namespace {

/// Joins the names that have most of their words in common.
QList<PlotThread> threadsOf(const StorySections &sections)
{
    QList<PlotThread> threads;
    QList<ContentWords> words;
    QHash<QString, qsizetype> places;
    for (const StorySection &section : sections) {
        for (const QString &name : section.chapter < 0 ? QStringList() : section.reading.threads) {
            if (!places.contains(name)) {
                const ContentWords own = contentWords(name);
                const auto alike = std::ranges::find_if(std::as_const(words), [&](const ContentWords &other) {
                    return similarity(own, other) > 0.5;
                });
                if (*places.insert(name, alike - words.cbegin()) == threads.size()) {
                    threads.append({name});
                    words.append(own);
                }
            }
            if (ChapterIndexes &chapters = threads[places.value(name)].chapters;
                !chapters.endsWith(section.chapter))
                chapters.append(section.chapter);
        }
    }
    std::ranges::stable_sort(threads, std::greater(),
                             [](const PlotThread &thread) { return thread.chapters.size(); });
    return threads;
}

QList<qsizetype> indexesIn(const StorySections &sections, Range range)
{
    QList<qsizetype> indexes;
    auto section = std::ranges::partition_point(
        sections, [=](const Section &each) { return each.range.end <= range.start; });
    for (; section != sections.end() && section->range.start < range.end; ++section)
        indexes.append(section - sections.begin());
    return indexes;
}

} // namespace

QString Story::summaryOf(Range range) const
{
    QStringList summaries;
    for (const qsizetype index : indexesIn(sections, range))
        summaries.append(sections[index].reading.summary);
    summaries.removeDuplicates(); // A section that has grown into two has one summary until they are read.
    return summaries.join(u' ').simplified();
}

QList<qsizetype> Story::unreadIn(Range range) const
{
    QList<qsizetype> unread = indexesIn(sections, range);
    unread.removeIf([this](qsizetype index) { return sections[index].isRead; });
    return unread;
}

const Subject *Story::find(const QString &name) const
{
    const auto found =
        std::ranges::find_if(subjects, [&](const Subject &subject) { return subject.isCalled(name); });
    return found == subjects.end() ? nullptr : &*found;
}

StoryPtr makeStory(const AnalysisPtr &analysis, StorySections sections, const StoryEdits &edits)
{
    Story story{analysis, edits, std::move(sections)};
    story.subjects = findSubjects(*analysis, story.sections, edits);
    story.threads = threadsOf(story.sections);
    return std::make_shared<const Story>(std::move(story));
}

JobPtr<StoryPtr> loadStory(const AnalysisPtr &analysis, ResultCache *cache, const StoryEdits &edits)
{
    return chain<ResultCache::Entries, StoryPtr>(
        loadOrNothing(cache, storyCacheKind(analysis->comments())), [=](const ResultCache::Entries &stored) {
            return inBackground<StoryPtr>(
                [=] { return makeStory(analysis, findStorySections(*analysis, stored), edits); });
        });
}

QString chapterNameAt(const Analysis &analysis, qsizetype position)
{
    const ChapterList &chapters = analysis.chapters();
    const qsizetype chapter = chapterAt(chapters.entries(), position);
    return chapter < 0 || chapters.size() < 2 ? QString() : chapters.nameOf(chapter);
}

} // namespace stet
