#pragma once

#include "ui/widgets/sidepage.h"
#include "ui/window/windowparts.h"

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
    void showBrief();

    const WindowParts &m_parts;
    StoredBrief &m_storedBrief;
    InterviewCard *m_interview;
    QPushButton *m_insertOutline;
    QMap<Topic, TextField *> m_fields;
};

/// Puts the brief's outline into the text as headings, as one undo step, or says why there is none.
void insertOutline(const WindowParts &parts);

} // namespace stet
