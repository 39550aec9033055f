#include "story/timeline.h"

#include "story/recap.h"

namespace stet {

QList<TimelineEntry> timelineOf(const Story &story)
{
    const ChapterList &chapters = story.analysis->chapters();
    QList<TimelineEntry> entries;
    for (const Recap &recap : recapsOf(story, wholeOf(story.analysis->text()))) {
        if (!recap.text.isEmpty())
            entries.append({.range = recap.range,
                            .title = recap.chapters.isEmpty() || chapters.size() < 2
                                         ? QString()
                                         : chapters.titleOf(recap.chapters.first()),
                            .summary = recap.text});
    }
    const auto entryAt = [&](Range place) -> TimelineEntry * {
        const auto found = std::ranges::partition_point(
            entries, [=](const TimelineEntry &entry) { return entry.range.end <= place.start; });
        return found != entries.end() && !place.isEmpty() && found->range.contains(place.start) ? &*found
                                                                                                : nullptr;
    };

    for (const StorySection &section : story.sections) {
        if (TimelineEntry *entry = entryAt(section.range); entry && entry->when.isEmpty())
            entry->when = section.reading.when;
    }
    constexpr std::array ofTime{Aspect::Date, Aspect::Duration, Aspect::Age, Aspect::Death};
    for (const Subject &subject : story.subjects) {
        for (const Fact &fact : subject.facts) {
            if (TimelineEntry *entry = entryAt(fact.range);
                entry && std::ranges::count(ofTime, fact.aspect) > 0)
                entry->facts.append(fact);
        }
    }
    for (TimelineEntry &entry : entries)
        std::ranges::stable_sort(entry.facts, {}, [](const Fact &fact) { return fact.range.start; });
    return entries;
}

} // namespace stet
