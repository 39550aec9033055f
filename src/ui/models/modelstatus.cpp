#include "ui/models/modelstatus.h"

#include "ui/models/modeldialog.h"
#include "ui/widgets/controls.h"

namespace stet {
namespace {

const Setting<bool> invitationDeclinedSetting{"model/invitationDeclined", false};

} // namespace

ModelStatus::ModelStatus(const WindowParts &parts)
    : m_parts(parts),
      m_models(parts.workspace.models()),
      m_button(controls::button({}, "quiet")),
      m_choose(parts.menus.add(MenuGroup::ToolsModel, Action::ChooseModel, tr("Choose a &Model…"),
                               tr("Ctrl+Shift+M"), this,
                               [this] { (new ModelDialog(m_parts.workspace, &m_parts.window))->open(); })),
      m_offline(parts.menus.add(MenuGroup::ToolsModel, Action::Offline, tr("&Offline Mode"), tr("Ctrl+Alt+O"),
                                this, [this] { m_models.setOffline(m_offline->isChecked()); }))
{
    m_offline->setCheckable(true);
    m_button->setObjectName("modelStatus");
    m_button->setAccessibleDescription(tr("Choose a model"));
    parts.status.addRight(m_button);
    connect(m_button, &QPushButton::clicked, m_choose, &QAction::trigger);
    connect(&m_models, &ModelService::choiceChanged, this, &ModelStatus::refresh);
    connect(&m_models, &ModelService::steppedDown, this, [this](const QString &concession) {
        m_parts.banners.post("concession", {.tone = Banner::Tone::Info, .text = concession});
    });
    parts.workspace.settings().follow(invitationDeclinedSetting, this, [this](bool) { refresh(); });
}

void ModelStatus::refresh()
{
    m_offline->setChecked(m_models.isOffline());
    showPlace();
    showBanner();
}

void ModelStatus::showPlace()
{
    const auto choice = m_models.choice();
    const bool isAllowedOffline = choice && runsOnThisComputer(*choice) && !m_models.isForwarded();
    const bool isHere = isAllowedOffline && !needsKey(choice->provider); // Else it is a relay.
    QStringList words{choice ? providerTitle(choice->provider) : tr("Choose a model")};
    if (isHere)
        words.append(tr("on this computer"));
    else if (choice && m_models.isOffline() && !isAllowedOffline)
        words.append(tr("blocked"));
    else if (choice && m_models.isForwarded())
        words.append(tr("sends text to its cloud"));
    else if (choice)
        words.append(tr("sends text to %1").arg(choice->baseUrl.host()));
    if (m_models.isOffline())
        words.append(tr("offline mode"));
    m_button->setText(controls::literal("● " + words.join(" · ")));
    m_button->setToolTip(controls::plainTip(choice ? choice->model : choice.error().fullText()));
    controls::restyle(*m_button, "tone", isHere ? QString("good") : QString("warning"));
}

void ModelStatus::showBanner()
{
    Settings &settings = m_parts.workspace.settings();
    const QString caveat = m_models.offlineCaveat(m_models.choice().value_or(ModelChoice()));
    if (!caveat.isEmpty()) {
        m_parts.banners.post("model", {.text = caveat});
    } else if (m_models.hasChosen() || settings.get(invitationDeclinedSetting)) {
        m_parts.banners.withdraw("model");
    } else {
        m_parts.banners.post(
            "model", {.tone = Banner::Tone::Info,
                      .text = tr("With a model the advisors can judge your meaning, not just your spelling."),
                      .choices = {{tr("Choose a Model…"), [this] { m_choose->trigger(); }}},
                      .onClosed = [&settings] { settings.set(invitationDeclinedSetting, true); }});
    }
}

} // namespace stet
