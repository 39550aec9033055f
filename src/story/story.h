#pragma once

#include "story/subjects.h"

namespace stet {

struct PlotThread {
    QString name;
    ChapterIndexes chapters;
};

/// What is known of the story in one version of a text. It never changes, and any thread may read it.
struct Story {
    AnalysisPtr analysis;
    StoryEdits edits;
    StorySections sections;
    QList<Subject> subjects;
    QList<PlotThread> threads; ///< The longest first.

    /// The summaries of the sections that overlap `range`, in order; empty if they have none.
    [[nodiscard]] QString summaryOf(Range range) const;
    /// The indexes of the sections that overlap `range` and have not been read as they now stand.
    [[nodiscard]] QList<qsizetype> unreadIn(Range range) const;
    [[nodiscard]] const Subject *find(const QString &name) const;
};
using StoryPtr = std::shared_ptr<const Story>;

/// This takes long in a book, so call it from a BackgroundJob.
[[nodiscard]] StoryPtr makeStory(const AnalysisPtr &analysis, StorySections sections,
                                 const StoryEdits &edits);

/// From what is stored, with no model. `cache` may be null, and one that fails counts as empty.
[[nodiscard]] JobPtr<StoryPtr> loadStory(const AnalysisPtr &analysis, ResultCache *cache,
                                         const StoryEdits &edits = {});

/// Empty outside the chapters, and in a text of one.
[[nodiscard]] QString chapterNameAt(const Analysis &analysis, qsizetype position);

} // namespace stet
