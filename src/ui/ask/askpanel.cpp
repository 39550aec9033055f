#include "ui/ask/askpanel.h"

#include "text/search.h"
#include "ui/ask/transcript.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"
#include "ui/widgets/waitline.h"

#include <QBoxLayout>
#include <QMenu>

#include <ranges>

namespace stet {

AskPanel::AskPanel(const WindowParts &parts)
    : m_parts(parts),
      m_controller(parts.book.askController()),
      m_gate(parts),
      m_transcript(new Transcript(m_controller.conversation())),
      m_wait(new WaitLine(parts.workspace.clock())),
      m_problem(controls::paragraph({}, "error")),
      m_field(new TextField),
      m_ask(controls::button(tr("Ask", "verb"), "primary"))
{
    layOut();
    connectAsker();
    connect(m_field, &TextField::submitted, m_ask, &QPushButton::click);
    connect(m_ask, &QPushButton::clicked, this, [this] { submit(m_field->text()); });
    connect(m_wait, &WaitLine::cancelled, this, [this] { abandon(); });
    connect(m_transcript, &Transcript::questionChosen, this, &AskPanel::submit);
    connect(m_transcript, &Transcript::quotationChosen, this,
            [this](const QString &words, qsizetype position) { goTo(words, position, true); });
    connect(m_transcript, &Transcript::evidenceChosen, this,
            [this](const QString &words, qsizetype position) { goTo(words, position, false); });
    connect(&parts.book.overview(), &LiveOverview::changed, this, &AskPanel::offerExamples);
    offerExamples();
}

void AskPanel::startAfresh()
{
    m_startsAfresh = !m_controller.isLoaded();
    if (m_controller.isLoaded())
        m_controller.startAfresh();
    setFocus();
}

void AskPanel::layOut()
{
    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    QPushButton *conversations = controls::menuButton(menu, "quiet");
    conversations->setText(tr("Conversations"));
    QPushButton *fresh = controls::button(tr("New"), "quiet");
    fresh->setAccessibleName(tr("New conversation"));
    connect(fresh, &QPushButton::clicked, this, &AskPanel::startAfresh);
    auto *head = new QHBoxLayout;
    head->setContentsMargins(8, 6, 8, 0);
    head->addWidget(conversations);
    head->addStretch();
    head->addWidget(fresh);

    m_field->setObjectName("question");
    m_field->setAccessibleName(tr("Question"));
    m_field->setPlaceholderText(tr("Ask about your manuscript…"));
    m_ask->setFixedHeight(m_field->sizeHint().height());
    m_problem->hide();
    auto *entry = new QHBoxLayout;
    entry->setSpacing(6);
    entry->addWidget(m_field, 1);
    entry->addWidget(m_ask, 0, Qt::AlignBottom);
    auto *foot = new QVBoxLayout;
    foot->setContentsMargins(16, 8, 14, 12);
    foot->setSpacing(8);
    foot->addWidget(m_problem);
    foot->addWidget(m_wait);
    foot->addLayout(entry);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_transcript, 1);
    column->addLayout(foot);
    setFocusProxy(m_field);
}

void AskPanel::connectAsker()
{
    m_ask->setEnabled(false);
    connect(&m_controller, &AskController::conversationChanged, this, [this] {
        if (std::exchange(m_startsAfresh, false))
            m_controller.startAfresh();
        abandon();
    });
    connect(&m_controller, &AskController::progressed, m_wait, &WaitLine::setStage);
    connect(&m_controller, &AskController::retrying, m_wait, &WaitLine::setRetry);
    connect(&m_controller, &AskController::answerGrew, m_transcript, &Transcript::setPendingAnswer);
    connect(&m_controller, &AskController::answered, this, [this] {
        setPending({});
        m_parts.status.announce(tr("The Ask panel has a reply."));
    });
    const auto showFailure = [this](const Error &error) { abandon(error.fullText()); };
    connect(&m_controller, &AskController::failed, this, showFailure);
    connect(&m_gate, &SendGate::failed, this, showFailure);
}

void AskPanel::fillMenu(QMenu &menu)
{
    constexpr int titleWidth = 280;
    menu.clear();
    const QList<ask::Conversation> &others = m_controller.others();
    for (const ask::Conversation &other : std::views::reverse(others)) {
        const QString title = menu.fontMetrics().elidedText(other.exchanges.value(0).question.simplified(),
                                                            Qt::ElideRight, titleWidth);
        menu.addAction(controls::literal(title), this, [this, id = other.id] { m_controller.resume(id); });
    }
    if (others.isEmpty())
        menu.addAction(tr("No earlier conversations"))->setEnabled(false);
    menu.addSeparator();
    Settings &settings = m_parts.workspace.settings();
    QAction *sequential = menu.addAction(tr("Run Tools One at a Time"), this,
                                         [&settings](bool on) { settings.set(sequentialToolsSetting, on); });
    sequential->setCheckable(true);
    sequential->setChecked(settings.get(sequentialToolsSetting));
    menu.addAction(tr("Delete This Conversation"), &m_controller, &AskController::deleteConversation)
        ->setEnabled(!m_controller.conversation().exchanges.isEmpty());
}

void AskPanel::offerExamples()
{
    const LiveOverview &overview = m_parts.book.overview();
    QStringList examples;
    if (overview.chapters().size() > 1) {
        examples << (overview.chapters().isScreenplay() ? tr("What happens in this scene?")
                                                        : tr("What happens in this chapter?"))
                 << tr("Where does the story drag?");
    }
    if (!overview.cast().isEmpty())
        examples << tr("What does %1 want?").arg(overview.cast().first().name);
    m_transcript->setExamples(examples);
}

void AskPanel::submit(const QString &question)
{
    if (question.trimmed().isEmpty() || !m_ask->isEnabled())
        return;
    m_problem->hide();
    const qsizetype caret = m_parts.editor.selection().start;
    m_gate.request(
        [=, this](const ClientPtr &client) {
            return ask::previewAsking(m_controller.inquiryFor(client, question, caret));
        },
        [=, this](const ClientPtr &client) {
            if (m_field->text() == question)
                m_field->clear();
            setPending(question.trimmed());
            m_controller.start(m_controller.inquiryFor(client, question, caret));
        });
}

void AskPanel::setPending(const QString &question)
{
    m_pending = question;
    m_ask->setEnabled(question.isEmpty());
    if (question.isEmpty())
        m_wait->stop();
    else
        m_wait->setStage(tr("Reading the question"));
    layout()->activate(); // The transcript scrolls by its new height.
    m_transcript->setPendingQuestion(question);
}

void AskPanel::abandon(const QString &problem)
{
    m_controller.cancel();
    if (m_field->text().isEmpty())
        m_field->setText(m_pending);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    setPending({});
}

void AskPanel::goTo(const QString &words, qsizetype position, bool selects)
{
    const std::optional<Range> place = findNearest(m_parts.book.text(), words, position);
    if (!place)
        m_parts.status.announce(tr("You have changed these words since."));
    else if (selects)
        m_parts.editor.select(*place);
    else
        m_parts.editor.goTo(place->start);
}

} // namespace stet
