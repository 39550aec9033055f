#include "ui/story/storypage.h"

#include "ui/story/subjectlist.h"
#include "ui/story/subjectview.h"
#include "ui/story/timelineview.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/waitline.h"
#include "workspace/controllers/storywording.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace stet {

StoryPage::StoryPage(const WindowParts &parts)
    : m_parts(parts),
      m_story(parts.book.story()),
      m_coverage(controls::paragraph({}, "muted")),
      m_read(controls::button(tr("Read the Story"))),
      m_wait(new WaitLine(parts.workspace.clock())),
      m_tabs(new QTabBar),
      m_stack(new QStackedWidget),
      m_list(new SubjectList),
      m_subject(new SubjectView(parts)),
      m_timeline(new TimelineView(parts))
{
    setObjectName("storyPage");
    setFocusProxy(m_stack);
    m_stack->setFocusProxy(m_list);
    m_tabs->setObjectName("storyTabs");
    m_tabs->setAccessibleName(tr("Story"));
    m_tabs->setFont(fonts::controls(13, QFont::Medium));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("People and places"));
    m_tabs->addTab(tr("Timeline"));
    m_wait->stop();
    for (QWidget *view : std::initializer_list<QWidget *>{m_list, m_subject, m_timeline})
        m_stack->addWidget(view);

    auto *status = new QHBoxLayout;
    status->setSpacing(10);
    status->addWidget(m_coverage, 1);
    status->addWidget(m_read, 0, Qt::AlignTop);
    auto *head = new QVBoxLayout;
    head->setContentsMargins(16, 12, 14, 0);
    head->setSpacing(0);
    head->addLayout(status);
    head->addWidget(m_wait);
    head->addWidget(m_tabs);
    head->addWidget(controls::rule());
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(head);
    rows->addWidget(m_stack, 1);

    connect(&m_story, &StoryController::changed, this, &StoryPage::refresh);
    connect(m_tabs, &QTabBar::currentChanged, this, &StoryPage::refresh);
    connect(m_list, &SubjectList::chosen, this, &StoryPage::open);
    connect(m_list, &SubjectList::added, this, [this](const QString &name) {
        m_story.edit([&](StoryEdits &edits) { edits.add(name); });
        open(name);
    });
    connect(m_subject, &SubjectView::closed, this, [this] { open({}); });
    connectReading();
}

void StoryPage::showEvent(QShowEvent *)
{
    m_story.setWatched(true);
    refresh();
}

void StoryPage::hideEvent(QHideEvent *)
{
    m_story.setWatched(false);
}

void StoryPage::connectReading()
{
    connect(m_read, &QPushButton::clicked, this, &StoryPage::read);
    connect(m_wait, &WaitLine::cancelled, &m_story, &StoryController::cancel);
    connect(&m_gate, &SendGate::failed, this, [this](const Error &error) { showFailure(error.fullText()); });
    connect(&m_story, &StoryController::retrying, m_wait, &WaitLine::setRetry);
    connect(&m_story, &StoryController::progressed, this, [this](int section, int sections) {
        m_wait->setStage(wording::storyProgress(section, sections));
    });
    connect(&m_story, &StoryController::runningChanged, this, [this](bool running) {
        m_read->setVisible(!running);
        if (running)
            m_wait->setStage(wording::storyProgress(0, 0));
        else
            m_wait->stop();
    });
    connect(&m_story, &StoryController::failed, this,
            [this](const Error &error) { showFailure(error.fullText()); });
    connect(&m_story, &StoryController::finished, this, [this](const StoryOutcome &outcome) {
        if (outcome.failed > 0)
            showFailure(outcome.caveat());
    });
}

void StoryPage::read()
{
    m_parts.banners.withdraw("story");
    m_gate.request(
        [this, which = m_toRead](const ClientPtr &client) { return m_story.preview(client, which); },
        [this, which = m_toRead](const ClientPtr &client) {
            if (client)
                m_story.read(client, which);
            else
                showFailure(tr("Summaries and facts need a model."));
        });
}

void StoryPage::showFailure(const QString &text)
{
    m_parts.banners.post("story", {.text = text,
                                   .choices = {{tr("Try Again"), [this] { read(); }},
                                               {tr("Choose a Model…"), [this] {
                                                    m_parts.menus.action(Action::ChooseModel).trigger();
                                                }}}});
}

void StoryPage::open(const QString &name)
{
    m_openName = name;
    refresh();
    m_stack->setFocus();
}

void StoryPage::refresh()
{
    const StoryPtr story = m_story.current();
    m_read->setEnabled(story && !story->sections.isEmpty());
    if (!story || !isVisible())
        return;

    const qsizetype read = std::ranges::count(story->sections, true, &StorySection::isRead);
    const bool isAllRead = read > 0 && read == story->sections.size();
    m_toRead = isAllRead ? StoryController::Sections::All : StoryController::Sections::Unread;
    m_read->setText(isAllRead ? tr("Read Afresh") : read > 0 ? tr("Read the Rest") : tr("Read the Story"));
    m_coverage->setText(wording::storyCoverage(*story));

    QWidget *shown = m_list;
    if (m_tabs->currentIndex() == 1) {
        m_timeline->setStory(story);
        shown = m_timeline;
    } else if (const Subject *subject = m_openName.isEmpty() ? nullptr : story->find(m_openName)) {
        m_subject->setSubject(story, *subject);
        shown = m_subject;
    } else {
        m_list->setStory(story);
    }
    m_stack->setCurrentWidget(shown);
    m_stack->setFocusProxy(shown);
}

} // namespace stet
