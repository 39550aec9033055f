#include "ui/rewrite/rewritepage.h"

#include "llm/modeltext.h"
#include "manuscript/quietmarks.h"
#include "ui/editor/editpreview.h"
#include "ui/rewrite/proposalcard.h"
#include "ui/rewrite/rewriteform.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/waitline.h"
#include "workspace/controllers/rewritewording.h"

namespace stet {

RewritePage::RewritePage(const WindowParts &parts)
    : m_parts(parts),
      m_passage(controls::paragraph()),
      m_request(controls::paragraph({}, "muted")),
      m_problem(controls::paragraph({}, "error")),
      m_form(new RewriteForm),
      m_wait(new WaitLine(parts.workspace.clock()))
{
    setObjectName("rewritePage");
    setAccessibleName(tr("Rewrite"));
    m_passage->setFont(fonts::prose(15));
    for (QWidget *part : std::initializer_list<QWidget *>{m_passage, m_form, m_request, m_problem, m_wait})
        column().addWidget(part);

    connect(&m_controller, &RewriteController::stageEntered, this,
            [this](rewrite::Stage stage) { m_wait->setStage(wording::progress(stage)); });
    connect(&m_controller, &RewriteController::retrying, m_wait, &WaitLine::setRetry);
    connect(&m_controller, &RewriteController::finished, this, &RewritePage::showOutcome);
    connect(m_form, &RewriteForm::requested, this, &RewritePage::request);
    connect(m_wait, &WaitLine::cancelled, this, [this] { showForm(); });
    connect(&m_gate, &SendGate::failed, this, [this](const Error &error) {
        if (m_controller.hasSelection())
            showForm(error.fullText());
    });
    // Queued, so that the selection has followed the edit by then.
    connect(&parts.book.document(), &Document::edited, this, &RewritePage::checkCard, Qt::QueuedConnection);
    connect(&parts.book.storedBrief(), &StoredBrief::changed, this, &RewritePage::checkCard,
            Qt::QueuedConnection);
    connect(&parts.book.notes(), &NoteTable::changed, this, &RewritePage::checkCard, Qt::QueuedConnection);
}

void RewritePage::begin(Range selection)
{
    ++m_selections;
    dropCard();
    m_controller.select(selection);
    showForm();
}

std::optional<Range> RewritePage::range() const
{
    return m_controller.hasSelection() ? std::optional(m_controller.range()) : std::nullopt;
}

void RewritePage::showEvent(QShowEvent *)
{
    checkCard();
    m_parts.editor.viewport()->update();
}

void RewritePage::hideEvent(QHideEvent *)
{
    m_parts.editor.viewport()->update();
}

void RewritePage::showForm(const QString &problem)
{
    constexpr qsizetype longest = 240;
    dropCard();
    m_controller.cancel();
    const QStringView words = m_controller.range().of(m_parts.book.text());
    m_passage->setText(withoutQuietMarks(shortened(words, longest)).simplified()
                       + (words.size() > longest ? QString("…") : QString()));
    m_passage->show();
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_request->hide();
    m_wait->stop();
    m_form->open();
}

void RewritePage::request(const QString &instruction)
{
    const rewrite::Plan plan = m_controller.planFor(instruction);
    if (const Result<void> usable = plan.check(); !usable) {
        showForm(usable.error().fullText());
        return;
    }
    const auto preview = [this, plan](const ClientPtr &client) {
        return rewrite::previewRewrite(
            client, m_controller.hasSelection() ? m_controller.planFor(plan.instruction) : plan);
    };
    m_gate.request(preview, [this, instruction, selection = m_selections](const ClientPtr &client) {
        if (selection == m_selections)
            start(client, instruction);
    });
}

void RewritePage::start(const ClientPtr &client, const QString &instruction)
{
    if (!client) {
        const auto choose = [this] { m_parts.menus.action(Action::ChooseModel).trigger(); };
        m_parts.banners.post("rewrite",
                             {.tone = Banner::Tone::Info,
                              .text = tr("A rewrite needs a model: the built-in checks cannot write."),
                              .choices = {{tr("Choose a Model…"), choose}}});
        return;
    }
    m_parts.banners.withdraw("rewrite");
    dropCard();
    if (!m_parts.editor.hasFocus())
        setFocus();
    m_form->hide();
    m_problem->hide();
    m_request->setText(instruction);
    m_request->show();
    m_wait->setStage(wording::progress(rewrite::Stage::Estimating));
    m_controller.start(client, m_controller.planFor(instruction));
}

void RewritePage::showOutcome()
{
    m_wait->stop();
    m_passage->setVisible(!m_controller.outcome()->proposal);
    m_card = new ProposalCard(m_controller);
    column().addWidget(m_card);
    connect(m_card, &ProposalCard::accepted, this, &RewritePage::accept);
    connect(m_card, &ProposalCard::previewWanted, this, [this](const Edits &changes) {
        EditPreview::toggle(m_parts.workspace, m_parts.book, m_parts.editor,
                            shiftEdits(changes, m_controller.range().start));
    });
    connect(m_card, &ProposalCard::choiceChanged, this, [this] { EditPreview::end(m_parts.editor); });
    connect(m_card, &ProposalCard::declined, this, &RewritePage::end);
    connect(m_card, &ProposalCard::anotherWanted, this, [this] { showForm(); });
    if (hasFocus()) // A writer who has gone back to the text meanwhile stays there.
        m_card->setFocus();
    m_parts.status.announce(isVisible() ? tr("The rewrite has ended.")
                                        : tr("The rewrite has ended. Rewrite, in the Edit menu, shows it."));
}

void RewritePage::accept(const Edits &changes)
{
    const Result<Range> words = m_controller.accept(changes);
    if (!words) {
        checkCard();
        return;
    }
    end();
    m_parts.editor.select({words->end, words->end});
}

void RewritePage::end()
{
    ++m_selections;
    dropCard();
    m_controller.deselect();
    m_parts.editor.setFocus();
    m_parts.side.dismiss();
}

void RewritePage::dropCard()
{
    if (ProposalCard *card = std::exchange(m_card, nullptr)) {
        EditPreview::end(m_parts.editor);
        card->hide();
        card->deleteLater();
    }
}

void RewritePage::checkCard()
{
    if (m_card && isVisible())
        m_card->checkAgain();
}

} // namespace stet
