#pragma once

#include "story/timeline.h"
#include "ui/widgets/sidepage.h"
#include "ui/window/windowparts.h"

namespace stet {

/// What happens in each chapter and when, in the order of the telling.
class TimelineView final : public SidePage {
    Q_OBJECT

public:
    explicit TimelineView(const WindowParts &parts);

    void setStory(const StoryPtr &story);

private:
    [[nodiscard]] QWidget *makeRow(const TimelineEntry &entry);

    const WindowParts &m_parts;
    StoryPtr m_story;
    QList<TimelineEntry> m_entries;
    QVBoxLayout *m_rows;
};

} // namespace stet
