#include "ui/window/panelbar.h"

#include "base/tr.h"
#include "ui/advisors/advisordialog.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenu>

namespace stet {

PanelBar::PanelBar(Workspace &workspace, QMenu &scopes, QAction &review)
    : m_workspace(workspace),
      m_advisorMenu(new QMenu(this)),
      m_chipRow(new QHBoxLayout),
      m_add(controls::button(tr("+ Advisor"), "ghost")),
      m_scope(controls::menuButton(&scopes)),
      m_review(controls::button({}, "primary"))
{
    setObjectName("panelBar");
    setAccessibleName(tr("Panel of advisors"));
    setAttribute(Qt::WA_StyledBackground);
    setFocusProxy(m_add);
    m_add->setMenu(m_advisorMenu);
    m_add->setAccessibleName(tr("Choose advisors"));
    m_scope->setAccessibleDescription(tr("What to review"));
    m_review->setObjectName("reviewButton");
    m_review->setFont(fonts::controls(13, QFont::DemiBold));
    m_review->setMinimumWidth(96);
    m_advisorMenu->setToolTipsVisible(true);

    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint); // Chips lose their names before they widen the window.
    row->setContentsMargins(14, 6, 14, 9);
    row->setSpacing(8);
    row->addLayout(m_chipRow);
    row->addWidget(m_add);
    row->addStretch();
    row->addWidget(m_scope);
    row->addWidget(m_review);
    setMinimumWidth(600);

    const auto showReview = [this, &review] {
        m_review->setText(review.iconText());
        m_review->setToolTip(review.shortcut().toString(QKeySequence::NativeText));
        m_review->setEnabled(review.isEnabled());
    };
    connect(&review, &QAction::changed, this, showReview);
    connect(m_review, &QPushButton::clicked, &review, &QAction::trigger);
    connect(m_advisorMenu, &QMenu::aboutToShow, this, &PanelBar::fillAdvisorMenu);
    workspace.settings().follow(panelSetting, this, [this](const QStringList &) { showPanel(); });
    connect(&workspace.library(), &AdvisorLibrary::changed, this, &PanelBar::showPanel);
    showReview();
}

void PanelBar::editAdvisors()
{
    (new AdvisorDialog(m_workspace.library(), window()))->open();
}

void PanelBar::openAdvisorMenu()
{
    m_advisorMenu->popup(m_add->mapToGlobal(m_add->rect().bottomLeft()));
}

void PanelBar::setScopeTitle(const QString &title)
{
    m_scope->setText(title);
}

void PanelBar::resizeEvent(QResizeEvent *)
{
    fitChips();
}

void PanelBar::showPanel()
{
    for (QPushButton *chip : std::exchange(m_chips, {})) {
        chip->hide();
        chip->deleteLater();
    }
    for (const Advisor &advisor : m_workspace.panel()) {
        QPushButton *chip = m_chips.emplaceBack(controls::button({}, "chip"));
        chip->setIcon(badgeIcon(advisor));
        chip->setIconSize({20, 20});
        chip->setAccessibleName(advisor.name);
        chip->setToolTip(controls::plainTip(tr("%1: %2").arg(advisor.name, translatedData(advisor.summary))));
        auto *menu = new QMenu(chip);
        menu->addAction(controls::literal(translatedData(advisor.summary)))->setEnabled(false);
        menu->addAction(tr("&Remove from Panel"), this, [this, id = advisor.id] { toggle(id); });
        chip->setMenu(menu);
        m_chipRow->addWidget(chip);
    }
    fitChips();
}

void PanelBar::fitChips()
{
    constexpr int roundName = 56;
    constexpr int otherControls = 370;
    int needed = otherControls;
    for (const QPushButton *chip : std::as_const(m_chips))
        needed += fontMetrics().horizontalAdvance(chip->accessibleName()) + roundName;
    for (QPushButton *chip : std::as_const(m_chips)) {
        chip->setText(needed <= width() ? u'\u2009' + controls::literal(chip->accessibleName()) : QString());
        controls::restyle(*chip, "role", needed <= width() ? QString("chip") : QString("badge"));
    }
}

void PanelBar::fillAdvisorMenu()
{
    m_advisorMenu->clear();
    const QStringList chosen = advisorIds(m_workspace.panel());
    for (const Advisor &advisor : m_workspace.advisors()) {
        QAction *action = m_advisorMenu->addAction(controls::literal(advisor.name), this,
                                                   [this, id = advisor.id] { toggle(id); });
        action->setToolTip(controls::plainTip(translatedData(advisor.summary)));
        action->setCheckable(true);
        action->setChecked(chosen.contains(advisor.id));
    }
    m_advisorMenu->addSeparator();
    addPanelMenu();
    m_advisorMenu->addAction(tr("&Edit Advisors…"), this, &PanelBar::editAdvisors);
}

void PanelBar::addPanelMenu()
{
    delete m_advisorMenu->findChild<QMenu *>();
    QMenu &menu = *m_advisorMenu->addMenu(tr("&Panels"));
    AdvisorLibrary &library = m_workspace.library();
    const QStringList chosen = advisorIds(m_workspace.panel());
    const QMap<QString, QStringList> panels = library.panels();
    QString current;
    for (const auto [name, ids] : panels.asKeyValueRange()) {
        const bool isOwn = library.isOwnPanel(name);
        QAction *action = menu.addAction(controls::literal(isOwn ? name : translatedData(name)), this,
                                         [this, members = ids] { choose(members); });
        action->setCheckable(true);
        action->setChecked(std::ranges::is_permutation(ids, chosen));
        current = action->isChecked() && isOwn ? name : current;
    }
    menu.addSeparator();
    menu.addAction(tr("&Save This Panel…"), this, &PanelBar::namePanel);
    if (!current.isEmpty())
        menu.addAction(tr("&Forget “%1”").arg(controls::literal(current)), this,
                       [&library, current] { library.savePanel(current, {}); });
}

void PanelBar::namePanel()
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save This Panel"));
    dialog->setLabelText(tr("A name for these advisors together:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &name) {
        if (!name.trimmed().isEmpty())
            m_workspace.library().savePanel(name, advisorIds(m_workspace.panel()));
    });
    dialog->open();
}

void PanelBar::toggle(const QString &advisorId)
{
    QStringList ids = advisorIds(m_workspace.panel());
    if (!ids.removeOne(advisorId))
        ids.append(advisorId);
    choose(ids);
}

void PanelBar::choose(const QStringList &ids)
{
    if (const auto panel = choosePanel(m_workspace.advisors(), ids))
        m_workspace.settings().set(panelSetting, ids);
    else
        emit refused(panel.error());
}

} // namespace stet
