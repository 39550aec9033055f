#pragma once

#include "ui/models/sendgate.h"
#include "ui/widgets/sidepage.h"
#include "workspace/controllers/interviewcontroller.h"

class QLabel;
class QPushButton;

namespace stet {

class CoverageGrid;
class TextField;
class WaitLine;

/// The interview, one question at a time.
class InterviewCard final : public CardFrame {
    Q_OBJECT

public:
    explicit InterviewCard(const WindowParts &parts);

    /// Begins, or carries on from wherever the interview was left.
    void start();

private:
    [[nodiscard]] QWidget *makeQuestionPart();
    void submit(const QString &answer);
    void proceed();
    void proceedWithoutModel(const QString &why = {});
    void stop();
    void refresh();
    void showQuestion(const interview::Round &round);
    [[nodiscard]] QString invitation() const;

    const WindowParts &m_parts;
    InterviewController &m_controller;
    SendGate m_gate{m_parts};
    bool m_isActive = false;
    bool m_isWanted = false; ///< The gate has been asked, and has not yet let the next question through.
    std::optional<interview::Round> m_shown;

    QLabel *m_caption;
    QLabel *m_invitation;
    QLabel *m_warning;
    QLabel *m_question;
    TextField *m_answer;
    QPushButton *m_back;
    QPushButton *m_start;
    QPushButton *m_builtin;
    QWidget *m_questionPart;
    QWidget *m_startRow;
    WaitLine *m_wait;
    CoverageGrid *m_coverage;
};

} // namespace stet
