#include "ui/notes/notebuttons.h"

#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>

namespace stet {
namespace {

constexpr qsizetype mainChoices = 2;

QPushButton *buttonFor(const NoteAction &choice, bool isMain)
{
    QPushButton *button = controls::button(choice.title, isMain ? QString() : QString("quiet"));
    button->setFont(fonts::controls(12, QFont::Medium));
    button->setToolTip(choice.tip);
    return button;
}

} // namespace

NoteButtons::NoteButtons(const QList<NoteAction> &choices, Fit fit, const QString &description)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(fit == Fit::Tight ? 4 : 6);
    auto *rest = new QMenu(this);
    for (const NoteAction &choice : choices) {
        const bool isMain = row->count() < mainChoices;
        if (fit == Fit::Tight && !isMain) {
            // Queued, since the choice may replace this card, and with it the menu that is still open.
            QAction *entry = rest->addAction(controls::literal(choice.title));
            connect(entry, &QAction::triggered, this, choice.run, Qt::QueuedConnection);
            entry->setEnabled(choice.isEnabled);
            continue;
        }
        QPushButton *button = choice.icon.isEmpty() ? buttonFor(choice, isMain)
                                                    : controls::iconButton(choice.icon, choice.title);
        if (fit == Fit::Tight)
            button->setProperty("fit", QString("tight"));
        button->setEnabled(choice.isEnabled);
        button->setAccessibleDescription(description);
        connect(button, &QPushButton::clicked, this, choice.run);
        row->addWidget(button);
        m_first = m_first ? m_first : button;
    }
    if (!rest->isEmpty()) {
        QPushButton *more = controls::iconButton("three-dots", tr("More for this note"));
        connect(more, &QPushButton::clicked, rest,
                [=] { rest->popup(more->mapToGlobal(more->rect().bottomLeft())); });
        row->addWidget(more);
    }
}

void NoteButtons::setActive(bool isActive)
{
    if (m_first)
        controls::restyle(*m_first, "role", isActive ? QString("primary") : QString());
}

} // namespace stet
