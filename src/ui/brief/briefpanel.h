#pragma once

#include "ui/widgets/sidepage.h"
#include "ui/window/windowparts.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace stet {

class InterviewCard;
class TextField;

/// The brief, to edit directly or to fill by an interview.
class BriefPanel final : public SidePage {
    Q_OBJECT

public:
    explicit BriefPanel(const WindowParts &parts);

    void startInterview();

private:
    [[nodiscard]] QWidget *makeField(Topic topic);
    [[nodiscard]] QWidget *makeGenreField();
    void showBrief();
    void showEarlierNotes();

    const WindowParts &m_parts;
    StoredBrief &m_storedBrief;
    InterviewCard *m_interview;
    QPushButton *m_insertOutline;
    QLineEdit *m_genre;
    QLabel *m_earlierNotes;
    QPushButton *m_readAgain;
    QMap<Topic, TextField *> m_fields;
    QMap<Topic, QLabel *> m_questions;
};

/// Puts the brief's outline into the text as headings, as one undo step, or says why there is none.
void insertOutline(const WindowParts &parts);

} // namespace stet
