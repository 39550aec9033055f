#include "ui/models/modelstatus.h"

#include "ui/models/modeldialog.h"
#include "ui/widgets/controls.h"

namespace stet {

ModelStatus::ModelStatus(const WindowParts &parts)
    : m_models(parts.workspace.models()), m_button(controls::button({}, "quiet"))
{
    QAction *choose = controls::addCommand(
        parts.menus.tools, "chooseModel", tr("Choose a &Model…"), tr("Ctrl+Shift+M"), this,
        [this, &window = parts.window] { (new ModelDialog(m_models, &window))->open(); });
    m_button->setObjectName("modelStatus");
    m_button->setAccessibleDescription(tr("Choose a model"));
    parts.status.addRight(m_button);
    connect(m_button, &QPushButton::clicked, choose, &QAction::trigger);
    connect(&m_models, &ModelService::choiceChanged, this, &ModelStatus::refresh);
    refresh();
}

void ModelStatus::refresh()
{
    const auto choice = m_models.choice();
    const bool isHere = choice && (choice->provider == Provider::Builtin || runsOnThisComputer(*choice));
    if (choice) {
        const QString where =
            isHere ? tr("on this computer") : tr("sends text to %1").arg(choice->baseUrl.host());
        m_button->setText(controls::literal(tr("● %1 · %2").arg(providerTitle(choice->provider), where)));
    } else {
        m_button->setText(tr("● Choose a model"));
    }
    m_button->setToolTip(controls::plainTip(choice ? choice->model : choice.error().fullText()));
    controls::restyle(*m_button, "tone", isHere ? QString("good") : QString("warning"));
}

} // namespace stet
