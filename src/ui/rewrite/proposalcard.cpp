#include "ui/rewrite/proposalcard.h"

#include "manuscript/quietmarks.h"
#include "ui/notes/excerptlabel.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/rewritewording.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QTabBar>

namespace stet {
namespace {

QLabel *speakerLabel(const QString &name)
{
    QLabel *label = controls::paragraph(name);
    label->setFont(fonts::controls(13, QFont::DemiBold));
    return label;
}

QVBoxLayout *bareColumn(QWidget *widget, int spacing)
{
    auto *rows = new QVBoxLayout(widget);
    rows->setContentsMargins({});
    rows->setSpacing(spacing);
    return rows;
}

void fillFindings(QVBoxLayout &rows, const rewrite::Deliberation &deliberation)
{
    for (const auto &[speaker, remarks] : wording::findings(deliberation)) {
        auto *finding = new QWidget;
        QVBoxLayout *lines = bareColumn(finding, 2);
        lines->addWidget(speakerLabel(speaker));
        for (const QString &remark : remarks)
            lines->addWidget(controls::paragraph(remark));
        rows.addWidget(finding);
    }
}

} // namespace

ProposalCard::ProposalCard(const RewriteController &controller)
    : m_controller(controller), m_proposal(controller.outcome()->proposal.value_or(rewrite::Proposal()))
{
    const rewrite::Outcome &outcome = *controller.outcome();
    const bool hasChanges = !m_proposal.changes.isEmpty();
    setObjectName("proposal");
    setAccessibleName(tr("The rewrite"));
    addEstimate(outcome);
    if (hasChanges)
        addProposal();
    else if (outcome.proposal)
        column().addWidget(controls::paragraph(tr("The model left your words as they are.")));
    addButtons(hasChanges);

    auto *changes = new QWidget;
    m_changes = bareColumn(changes, 0);
    column().addWidget(changes);
    if (const auto &deliberation = outcome.deliberation) {
        column().addWidget(disclosure(tr("What the deliberation found"), [deliberation](QVBoxLayout &rows) {
            fillFindings(rows, *deliberation);
        }));
    }
    changes->hide();
    if (hasChanges)
        showVersion(0);
}

void ProposalCard::checkAgain()
{
    if (!m_accept)
        return;
    const Edits changes = chosen();
    const Result<void> allowed = m_controller.check(changes);
    m_obstacle->setText(allowed ? QString() : allowed.error().message);
    m_obstacle->setVisible(!allowed);
    m_accept->setEnabled(allowed && !changes.isEmpty());
    m_preview->setEnabled(m_accept->isEnabled());
    m_accept->setText(changes.size() == m_proposal.changes.size()
                          ? tr("Accept")
                          : tr("Accept %1 of %2").arg(changes.size()).arg(m_proposal.changes.size()));
}

bool ProposalCard::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return CardFrame::event(event);
    // The keys that settle a note settle this card, and must not reach a note that it hides.
    const auto &key = *static_cast<QKeyEvent *>(event);
    const QMap<QString, QPushButton *> buttons{
        {"Ctrl+Return", m_accept}, {"Ctrl+Num+Enter", m_accept}, {"Ctrl+.", m_decline}, {"F5", m_preview}};
    const auto button = buttons.find(QKeySequence(key.keyCombination()).toString());
    if (button == buttons.end())
        return CardFrame::event(event);
    if (*button && event->type() == QEvent::KeyPress)
        (*button)->click();
    event->accept();
    return true;
}

void ProposalCard::addEstimate(const rewrite::Outcome &outcome)
{
    const rewrite::Route route = outcome.failure ? rewrite::Route::Refuse : outcome.estimate->route;
    column().addWidget(speakerLabel(wording::routeTitle(route)));
    if (outcome.failure)
        column().addWidget(controls::paragraph(outcome.failure->fullText(), "error"));
    else if (!outcome.estimate->reason.isEmpty())
        column().addWidget(
            controls::paragraph(outcome.estimate->reason, outcome.proposal ? QString("muted") : QString()));
    if (!outcome.failure && route == rewrite::Route::Refuse)
        column().addWidget(controls::paragraph(tr("Instead: %1").arg(outcome.estimate->alternative)));
    for (const QString &warning : outcome.warnings)
        column().addWidget(controls::paragraph(warning, "error"));
}

void ProposalCard::addVersions()
{
    auto *tabs = new QTabBar;
    tabs->setAccessibleName(tr("Versions"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    for (qsizetype i = 0; i <= m_controller.outcome()->others.size(); ++i)
        tabs->addTab(tr("Version %1").arg(i + 1));
    connect(tabs, &QTabBar::currentChanged, this, &ProposalCard::showVersion);
    column().addWidget(tabs);
}

void ProposalCard::showVersion(int index)
{
    const rewrite::Outcome &outcome = *m_controller.outcome();
    m_proposal = index == 0 ? *outcome.proposal : outcome.others.at(index - 1);
    m_unweighed->setVisible(index > 0 && outcome.deliberation);
    m_choices.clear();
    clearLayout(*m_changes);
    m_changes->addWidget(disclosure(tr("Choose among %n change(s)", nullptr, int(m_proposal.changes.size())),
                                    [this](QVBoxLayout &rows) { fillChanges(rows); }));
    m_changes->parentWidget()->setVisible(m_proposal.changes.size() > 1);
    showChosen();
}

void ProposalCard::addProposal()
{
    if (!m_controller.outcome()->others.isEmpty())
        addVersions();
    m_unweighed = controls::paragraph(tr("Only the first version was weighed."), "muted");
    m_additions = controls::paragraph({}, "warning");
    m_additions->setObjectName("additions");
    m_drifts = controls::paragraph();
    m_drifts->setObjectName("drifts");
    m_obstacle = controls::paragraph({}, "error");
    m_obstacle->setFont(fonts::controls(13, QFont::Medium));
    auto *diff = new QWidget;
    m_diff = bareColumn(diff, 0);
    column().addWidget(diff);
    column().addWidget(m_unweighed);
    column().addWidget(m_additions);
    column().addWidget(m_drifts);
    column().addWidget(m_obstacle);
}

void ProposalCard::addButtons(bool canAccept)
{
    m_decline = controls::button(canAccept ? tr("Stet") : tr("Close"));
    QPushButton *another = controls::button(tr("Try Again…"), "quiet");
    connect(m_decline, &QPushButton::clicked, this, &ProposalCard::declined);
    connect(another, &QPushButton::clicked, this, &ProposalCard::anotherWanted);
    setFocusProxy(m_decline); // So that a stray key changes nothing.
    if (!canAccept) {
        column().addWidget(rowOf({m_decline, nullptr, another}));
        return;
    }
    m_decline->setToolTip(tr("Keep my words"));
    m_accept = controls::button({}, "primary");
    connect(m_accept, &QPushButton::clicked, this, [this] { emit accepted(chosen()); });
    m_preview = controls::iconButton("eye", tr("Preview on the Page"));
    connect(m_preview, &QPushButton::clicked, this, [this] { emit previewWanted(chosen()); });
    column().addWidget(rowOf({m_accept, m_decline, m_preview, nullptr, another}));
}

QWidget *ProposalCard::disclosure(const QString &title, const std::function<void(QVBoxLayout &)> &fill)
{
    QPushButton *toggle = controls::button(u' ' + title, "quiet");
    toggle->setIcon(icon("chevron-down"));
    toggle->setIconSize({10, 10});
    auto *body = new QWidget;
    QVBoxLayout *rows = bareColumn(body, 8);
    auto *whole = new QWidget;
    QVBoxLayout *parts = bareColumn(whole, 8);
    parts->addWidget(controls::rule());
    parts->addWidget(toggle, 0, Qt::AlignLeft);
    parts->addWidget(body);
    body->hide();
    connect(toggle, &QPushButton::clicked, body, [=] {
        if (rows->count() == 0)
            fill(*rows);
        body->setVisible(body->isHidden());
        toggle->setIcon(icon(body->isHidden() ? QString("chevron-down") : QString("chevron-up")));
    });
    return whole;
}

void ProposalCard::fillChanges(QVBoxLayout &rows)
{
    constexpr qsizetype context = 12;
    for (const Edit &change : std::as_const(m_proposal.changes)) {
        TrackedNote tracked;
        tracked.note.pin(m_proposal.original, change.range, {change});
        auto *choice = m_choices.emplaceBack(new QCheckBox);
        choice->setChecked(true);
        choice->setAccessibleName(spokenExcerpt(tracked.note));
        connect(choice, &QCheckBox::toggled, this, &ProposalCard::showChosen);
        auto *row = new QHBoxLayout;
        choice->setMinimumHeight(22); // Level with the first line of its words.
        row->addWidget(choice, 0, Qt::AlignTop);
        row->addWidget(new ExcerptLabel(Excerpt::of(tracked, m_proposal.original, context).changes()), 1);
        rows.addLayout(row);
    }
}

void ProposalCard::showChosen()
{
    const Edits changes = chosen();
    const QString result = applyEdits(m_proposal.original, changes);
    const Excerpt excerpt(m_proposal.original, wholeOf(m_proposal.original), changes, 0);
    DiffText after = excerpt.after();
    QStringList additions;
    for (const QString &addition : m_proposal.additionsAmong(changes)) {
        const QString words = withoutQuietMarks(addition);
        additions.append(tr("Added: “%1”").arg(words));
        if (const qsizetype start = after.text.indexOf(words); start >= 0)
            after.spans.append({wholeOf(words).shifted(start), DiffText::Look::Added});
    }
    m_additions->setText(additions.join(u'\n'));
    m_additions->setVisible(!additions.isEmpty());
    QWidget *label =
        excerpt.isHeavy() ? ExcerptLabel::pair(excerpt.before(), after) : new ExcerptLabel(excerpt.changes());
    label->setAccessibleName(tr("Proposed: %1").arg(result));
    clearLayout(*m_diff);
    m_diff->addWidget(label);

    QStringList drifts;
    for (const rewrite::Drift &drift : changes == m_proposal.changes
                                           ? m_proposal.drifts
                                           : m_proposal.guard.compare(m_proposal.original, result))
        drifts.append(drift.text());
    m_drifts->setText(drifts.isEmpty()
                          ? tr("Stet found no number, name, negation, quotation or link changed.")
                          : drifts.join(u'\n'));
    controls::restyle(*m_drifts, "role", drifts.isEmpty() ? QString("muted") : QString("error"));
    checkAgain();
    emit choiceChanged();
}

Edits ProposalCard::chosen() const
{
    Edits changes;
    for (qsizetype i = 0; i < m_proposal.changes.size(); ++i) {
        if (m_choices.isEmpty() || m_choices[i]->isChecked())
            changes.append(m_proposal.changes[i]);
    }
    return changes;
}

} // namespace stet
