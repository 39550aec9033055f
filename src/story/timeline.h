#pragma once

#include "story/story.h"

namespace stet {

/// A chapter's place in the story's time.
struct TimelineEntry {
    Range range;
    QString title; ///< Empty outside the chapters, and in a text of one.
    QString when;
    QString summary;
    QList<Fact> facts; ///< Its dates, ages and spans of time, and deaths.
};

/// In the order of the telling. A chapter of which nothing is known is left out.
[[nodiscard]] QList<TimelineEntry> timelineOf(const Story &story);

} // namespace stet
