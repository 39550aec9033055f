#include "ui/story/timelineview.h"

#include "llm/modeltext.h"
#include "ui/story/storyparts.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stet {

TimelineView::TimelineView(const WindowParts &parts) : m_parts(parts), m_rows(new QVBoxLayout)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    column().addLayout(m_rows);
}

void TimelineView::setStory(const StoryPtr &story)
{
    const auto isSame = [](const TimelineEntry &a, const TimelineEntry &b) {
        return a.title == b.title && a.summary == b.summary
               && std::ranges::equal(a.facts, b.facts, {}, &Fact::statement, &Fact::statement);
    };
    const bool isFirst = !std::exchange(m_story, story);
    const QList<TimelineEntry> before = std::exchange(m_entries, timelineOf(*story));
    if (!isFirst && std::ranges::equal(before, std::as_const(m_entries), isSame))
        return;

    clearLayout(*m_rows);
    if (m_entries.isEmpty())
        m_rows->addWidget(controls::paragraph(
            tr("Once the story has been read, this tells what happens in each chapter, and when."), "muted"));
    addInPages(*m_rows, m_entries.size(), [this](qsizetype index) { return makeRow(m_entries.at(index)); });
}

QWidget *TimelineView::makeRow(const TimelineEntry &entry)
{
    constexpr qsizetype openingLength = 60;
    QLabel *title = controls::paragraph(entry.title);
    title->setFont(fonts::controls(13, QFont::DemiBold));
    QPushButton *go = controls::button(tr("Go There"), "quiet");
    go->setFont(fonts::controls(12));
    go->setAccessibleDescription(entry.title);
    connect(go, &QPushButton::clicked, this,
            [this, opening = shortened(entry.range.of(m_story->analysis->text()), openingLength),
             start = entry.range.start] { goToWords(m_parts, opening, start); });
    auto *head = new QHBoxLayout;
    head->addWidget(title, 1);
    head->addWidget(go);

    auto *row = new QWidget;
    auto *rows = new QVBoxLayout(row);
    rows->setContentsMargins(0, 0, 0, 8);
    rows->setSpacing(2);
    rows->addLayout(head);
    if (!entry.when.isEmpty())
        rows->addWidget(controls::paragraph(entry.when, "muted"));
    rows->addWidget(controls::paragraph(entry.summary));
    for (const Fact &fact : entry.facts) {
        QWidget *view = factView(m_parts, fact, fact.since);
        view->setContentsMargins(14, 0, 0, 0);
        rows->addWidget(view);
    }
    return row;
}

} // namespace stet
