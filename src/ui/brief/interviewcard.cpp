#include "ui/brief/interviewcard.h"

#include "ui/brief/coveragegrid.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"
#include "ui/widgets/waitline.h"

#include <QApplication>

namespace stet {

InterviewCard::InterviewCard(const WindowParts &parts)
    : m_parts(parts),
      m_controller(parts.book.interviewController()),
      m_caption(controls::paragraph({}, "caption")),
      m_invitation(controls::paragraph({}, "muted")),
      m_warning(controls::paragraph({}, "error")),
      m_question(controls::paragraph()),
      m_answer(new TextField),
      m_back(controls::button(tr("Back"), "quiet")),
      m_start(controls::button({}, "primary")),
      m_builtin(controls::button(tr("Ask Without a Model"))),
      m_questionPart(makeQuestionPart()),
      m_startRow(rowOf({m_start, m_builtin, nullptr})),
      m_wait(new WaitLine(parts.workspace.clock())),
      m_coverage(new CoverageGrid)
{
    setObjectName("interview");
    setAccessibleName(tr("Interview"));
    for (QWidget *part : std::initializer_list<QWidget *>{m_caption, m_invitation, m_warning, m_questionPart,
                                                          m_wait, m_startRow, m_coverage})
        column().addWidget(part);

    connect(m_start, &QPushButton::clicked, this, &InterviewCard::start);
    connect(m_builtin, &QPushButton::clicked, this, [this] { proceedWithoutModel(); });
    connect(m_wait, &WaitLine::cancelled, &m_controller, &InterviewController::cancel);
    connect(&m_gate, &SendGate::failed, this, [this](const Error &error) {
        if (m_isWanted)
            proceedWithoutModel(tr("%1 The built-in questions carry on.").arg(error.fullText()));
    });
    connect(&m_controller, &InterviewController::changed, this, &InterviewCard::refresh);
    connect(&m_controller, &InterviewController::retrying, m_wait, &WaitLine::setRetry);
    connect(&m_controller, &InterviewController::stepped, this, [this](const interview::Step &step) {
        if (!step.warnings.isEmpty())
            m_warning->setText(step.warnings.join(u'\n'));
        refresh();
    });
    refresh();
}

void InterviewCard::start()
{
    if (!m_parts.book.record().isLoaded()) {
        connect(&m_parts.book.record(), &BookRecord::loaded, this, &InterviewCard::start,
                Qt::SingleShotConnection);
        return;
    }
    m_isActive = true;
    m_controller.beginAgain();
    proceed();
}

QWidget *InterviewCard::makeQuestionPart()
{
    QPushButton *send = controls::button(tr("Answer"), "primary");
    QPushButton *skip = controls::button(tr("Skip"));
    QPushButton *stop = controls::button(tr("Stop"), "quiet");
    m_question->setFont(fonts::prose(16));
    m_question->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your answer"));
    m_answer->setPlaceholderText(tr("Your answer"));
    auto *part = new QWidget;
    auto *rows = new QVBoxLayout(part);
    rows->setContentsMargins(0, 0, 0, 4);
    rows->setSpacing(9);
    rows->addWidget(m_question);
    rows->addWidget(m_answer);
    rows->addWidget(rowOf({send, skip, nullptr, m_back, stop}));

    const auto sendTyped = [this] {
        if (!m_answer->text().trimmed().isEmpty())
            submit(m_answer->text());
    };
    connect(send, &QPushButton::clicked, this, sendTyped);
    connect(m_answer, &TextField::submitted, this, sendTyped);
    connect(skip, &QPushButton::clicked, this, [this] { submit({}); });
    connect(stop, &QPushButton::clicked, this, &InterviewCard::stop);
    connect(m_back, &QPushButton::clicked, &m_controller, &InterviewController::goBack);
    connect(m_answer, &TextField::textChanged, this, [this] {
        if (m_shown && m_shown->question == m_controller.transcript().pending)
            m_parts.book.record().setValue(properties::unsentAnswer, m_answer->text());
    });
    return part;
}

void InterviewCard::submit(const QString &answer)
{
    const bool wasPending = m_shown && m_shown->question == m_controller.transcript().pending;
    setFocus(); // Or hiding the field would hand the keyboard to the brief below.
    m_controller.answer(answer);
    if (wasPending)
        m_parts.book.record().setValue(properties::unsentAnswer, {});
    proceed();
}

void InterviewCard::proceed()
{
    setFocus();
    m_warning->clear();
    m_isWanted = m_controller.needsQuestion();
    if (m_isWanted) {
        m_gate.request([this](const ClientPtr &client) { return m_controller.preview(client); },
                       [this](const ClientPtr &client) {
                           if (std::exchange(m_isWanted, false))
                               m_controller.proceed(client);
                       });
    }
    refresh();
}

void InterviewCard::proceedWithoutModel(const QString &why)
{
    m_isWanted = false;
    m_parts.banners.withdraw("consent");
    m_warning->setText(why);
    m_controller.proceed(nullptr);
}

void InterviewCard::stop()
{
    m_isActive = false;
    m_warning->clear();
    m_controller.cancel();
}

void InterviewCard::refresh()
{
    const interview::Transcript &transcript = m_controller.transcript();
    const auto round = m_isActive ? m_controller.current() : std::nullopt;
    const bool isBusy = m_controller.isBusy();
    const bool isIdle = !round && !isBusy;
    m_caption->setText(tr("INTERVIEW"));
    m_invitation->setText(invitation());
    m_invitation->setVisible(isIdle);
    m_warning->setVisible(!m_warning->text().isEmpty());
    m_questionPart->setVisible(round.has_value());
    m_start->setText(transcript.isOver       ? tr("Interview Again")
                     : transcript.hasBegun() ? tr("Resume")
                                             : tr("Start the Interview"));
    controls::restyle(*m_start, "role", transcript.isOver ? QString() : QString("primary"));
    m_builtin->setVisible(m_isActive && m_controller.needsQuestion());
    m_startRow->setVisible(isIdle);
    m_coverage->showTranscript(transcript);
    m_coverage->setVisible(transcript.hasBegun());
    if (isBusy)
        m_wait->setStage(transcript.rounds.isEmpty() ? tr("Reading the draft") : tr("Reading your answer"));
    else
        m_wait->stop();
    if (round)
        showQuestion(*round);
    else
        m_shown.reset();
}

void InterviewCard::showQuestion(const interview::Round &round)
{
    const QString caption =
        round.question.source == Source::Model ? tr("Question %1 · %2") : tr("Built-in question %1 · %2");
    m_caption->setText(
        caption.arg(QString::number(m_controller.number()), interview::topicTitle(round.question.topic))
            .toUpper());
    m_back->setEnabled(m_controller.canGoBack());
    if (hasFocus()) // A writer who has gone back to the text meanwhile stays there.
        m_answer->setFocus();
    if (m_shown == round)
        return;
    m_shown.reset();
    const bool isPending = round.question == m_controller.transcript().pending;
    m_answer->setText(isPending ? m_parts.book.record().value(properties::unsentAnswer) : round.answer);
    m_answer->setAccessibleDescription(round.question.text);
    m_question->setText(round.question.text);
    m_shown = round;
}

QString InterviewCard::invitation() const
{
    const interview::Transcript &transcript = m_controller.transcript();
    if (transcript.isOver)
        return tr("The interview is over. The brief below is in your own words, and yours to edit.");
    if (transcript.hasBegun())
        return tr("Your answers so far are saved, and are in the brief below.");
    return tr("Advisors do better when they know what the piece is for. Answer a few questions, or write the "
              "brief below yourself.");
}

} // namespace stet
