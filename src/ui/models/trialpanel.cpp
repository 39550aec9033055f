#include "ui/models/trialpanel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/waitline.h"
#include "workspace/models/trialwording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace stet {

TrialPanel::TrialPanel(Workspace &workspace)
    : m_workspace(workspace),
      m_way(new QComboBox),
      m_try(controls::button(tr("Try This Model"))),
      m_wait(new WaitLine(workspace.clock())),
      m_abilities(controls::paragraph({}, "muted")),
      m_verdict(controls::paragraph()),
      m_scores(controls::paragraph({}, "muted"))
{
    setObjectName("trial");
    m_abilities->hide();
    m_way->setObjectName("proofreading");
    m_way->addItems(
        {tr("reads with the panel, in one request"), tr("copy-edits, a few sentences at a time")});
    m_try->setToolTip(tr("Has it proofread a short passage of Stet’s own, with known errors"));
    QLabel *label = controls::label(tr("The &Proofreader"));
    label->setBuddy(m_way);

    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(m_way, 1);
    row->addWidget(m_try);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_abilities);
    column->addLayout(row);
    for (QWidget *part : std::initializer_list<QWidget *>{m_wait, m_verdict, m_scores})
        column->addWidget(part);

    connect(m_try, &QPushButton::clicked, this, &TrialPanel::start);
    connect(m_wait, &WaitLine::cancelled, this, [this] { showOutcome({}, {}); });
    connect(m_way, &QComboBox::activated, this,
            [this](int index) { m_workspace.models().setProofreading(m_choice, Proofreading(index)); });
    showOutcome({}, {});
}

void TrialPanel::setModel(const ModelChoice &choice, bool isListed)
{
    if (std::exchange(m_choice, choice) != choice) {
        showOutcome({}, {});
        m_description.reset();
        m_abilities->hide();
    }
    if (isListed && !m_description)
        describe();
}

void TrialPanel::describe()
{
    m_description = m_workspace.models().describe(m_choice);
    m_description->onFinished(this, [this](const Result<ModelInfo> &model) {
        m_abilities->setText(model ? wording::abilities(*model) : QString());
        m_abilities->setVisible(model.has_value());
    });
}

void TrialPanel::start()
{
    showOutcome({}, {});
    m_try->setEnabled(false);
    m_wait->setStage(tr("Trying it on a passage of Stet’s own. This takes a minute or two…"));
    m_trial = m_workspace.tryModel(m_choice);
    m_trial->onFinished(this, [this](const Result<TrialResult> &trial) {
        describe();
        if (trial)
            showOutcome(wording::verdict(*trial), {}, wording::scores(*trial));
        else
            showOutcome(trial.error().fullText(), "error");
    });
}

void TrialPanel::showOutcome(const QString &verdict, const QString &role, const QStringList &scores)
{
    m_trial.reset();
    m_wait->stop();
    m_try->setEnabled(!m_choice.model.isEmpty());
    m_way->setEnabled(!m_choice.model.isEmpty());
    m_way->setCurrentIndex(int(m_workspace.models().proofreadingOf(m_choice)));
    controls::restyle(*m_verdict, "role", role);
    m_verdict->setText(verdict);
    m_verdict->setVisible(!verdict.isEmpty());
    m_scores->setText(scores.join(u'\n'));
    m_scores->setVisible(!scores.isEmpty());
}

} // namespace stet
