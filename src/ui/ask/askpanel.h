#pragma once

#include "ui/models/sendgate.h"
#include "workspace/controllers/askcontroller.h"

class QLabel;
class QPushButton;

namespace stet {

class TextField;
class Transcript;
class WaitLine;

/// A conversation about the manuscript, with the field for the next question.
class AskPanel final : public QWidget {
    Q_OBJECT

public:
    explicit AskPanel(const WindowParts &parts);

    void startAfresh();

private:
    void layOut();
    void connectAsker();
    void fillMenu(QMenu &menu);
    void offerExamples();

    void submit(const QString &question);
    void setPending(const QString &question);

    /// The question goes back into the field, so that nothing typed is lost.
    void abandon(const QString &problem = {});
    void goTo(const QString &words, qsizetype position, bool selects);

    const WindowParts &m_parts;
    AskController &m_controller;
    SendGate m_gate;
    QString m_pending;
    bool m_startsAfresh = false; ///< Once the conversations have loaded.
    Transcript *m_transcript;
    WaitLine *m_wait;
    QLabel *m_problem;
    TextField *m_field;
    QPushButton *m_ask;
};

} // namespace stet
