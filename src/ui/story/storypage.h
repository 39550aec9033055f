#pragma once

#include "ui/models/sendgate.h"
#include "workspace/controllers/storycontroller.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace stet {

class SubjectList;
class SubjectView;
class TimelineView;
class WaitLine;

/// The story's people and places, and its timeline, with the way to have it read.
class StoryPage final : public QWidget {
    Q_OBJECT

public:
    explicit StoryPage(const WindowParts &parts);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectReading();
    void read();
    void showFailure(const QString &text);
    void open(const QString &name);
    void refresh();

    const WindowParts &m_parts;
    StoryController &m_story;
    SendGate m_gate{m_parts};
    QLabel *m_coverage;
    QPushButton *m_read;
    WaitLine *m_wait;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
    SubjectList *m_list;
    SubjectView *m_subject;
    TimelineView *m_timeline;
    QString m_openName; ///< Empty while the list is shown.
    StoryController::Sections m_toRead = StoryController::Sections::Unread;
};

} // namespace stet
