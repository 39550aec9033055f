#pragma once

#include "story/story.h"
#include "ui/widgets/sidepage.h"
#include "ui/window/windowparts.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace stet {

class TextField;

/// All that is known of one person, place or thing, for the writer to add to and correct.
class SubjectView final : public SidePage {
    Q_OBJECT

public:
    explicit SubjectView(const WindowParts &parts);

    /// What the writer is typing stays, unless it is another subject.
    void setSubject(const StoryPtr &story, const Subject &subject);
    [[nodiscard]] const QString &name() const { return m_subject.name; }

signals:
    void closed();

private:
    void showFacts();
    [[nodiscard]] QWidget *makeFactRow(const Fact &fact);
    void beginCorrection(const Fact &fact, QWidget &row);
    void saveOtherNames();

    const WindowParts &m_parts;
    StoryPtr m_story;
    Subject m_subject;
    QLabel *m_name;
    QLabel *m_appearances;
    QLineEdit *m_otherNames;
    TextField *m_note;
    QLabel *m_factsCaption;
    QVBoxLayout *m_facts;
    QPushButton *m_restore;
};

} // namespace stet
