#include "ui/rewrite/rewriteform.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/sidepage.h"
#include "ui/widgets/textfield.h"

#include <QMenu>

namespace stet {

RewriteForm::RewriteForm() : m_instruction(new TextField)
{
    const auto requesting = [this](const QString &instruction) {
        return [this, instruction] { emit requested(instruction); };
    };
    QPushButton *tighten = controls::button(tr("Tighten"));
    QPushButton *clarify = controls::button(tr("Clarify"));
    connect(tighten, &QPushButton::clicked, this, requesting(tr("Tighten it: say the same in fewer words.")));
    connect(clarify, &QPushButton::clicked, this,
            requesting(tr("Clarify it: make it plain at a first reading.")));

    auto *tones = new QMenu(this);
    tones->addAction(tr("More &Formal"), this, requesting(tr("Make the tone more formal.")));
    tones->addAction(tr("More &Casual"), this, requesting(tr("Make the tone more casual.")));
    tones->addAction(tr("&Warmer"), this, requesting(tr("Make the tone warmer.")));
    tones->addAction(tr("More &Detached"), this, requesting(tr("Make the tone more detached.")));
    tones->addAction(tr("More &Urgent"), this, requesting(tr("Make the tone more urgent.")));
    QPushButton *tone = controls::menuButton(tones);
    tone->setText(tr("Change the Tone"));

    m_instruction->setObjectName("instruction");
    m_instruction->setAccessibleName(tr("Your own instruction"));
    m_instruction->setPlaceholderText(tr("Or your own instruction, then Enter"));
    connect(m_instruction, &TextField::submitted, this,
            [this] { emit requested(m_instruction->text().trimmed()); });

    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(8);
    rows->addWidget(rowOf({tighten, clarify, tone, nullptr}));
    rows->addWidget(m_instruction);
    setFocusProxy(m_instruction);
}

void RewriteForm::open()
{
    show();
    m_instruction->selectAll();
    setFocus();
}

} // namespace stet
