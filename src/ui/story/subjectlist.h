#pragma once

#include "story/story.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace stet {

/// The people, places and things of a story, to find one among or to add one to.
class SubjectList final : public QWidget {
    Q_OBJECT

public:
    SubjectList();

    void setStory(const StoryPtr &story);

signals:
    void chosen(const QString &name);
    void added(const QString &name);

private:
    void fill();
    void chooseFirstOrAdd();

    StoryPtr m_story;
    QLineEdit *m_filter;
    QPushButton *m_add;
    QTreeWidget *m_tree;
    QList<QStringList> m_rows; ///< Those shown: kind, name and number of facts.
};

} // namespace stet
