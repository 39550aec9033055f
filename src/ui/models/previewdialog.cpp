#include "ui/models/previewdialog.h"

#include "ui/theme/fonts.h"
#include "ui_previewdialog.h"
#include "workspace/activity/activityreport.h"
#include "workspace/models/consent.h"

namespace stet {

PreviewDialog::PreviewDialog(const ModelChoice &choice, const SendPreview &preview, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PreviewDialog>()), m_prompts(preview.prompts)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->summary->setText(describeSending(choice, preview));
    m_ui->prompt->setFont(fonts::prose(12, fonts::monospaceFamily()));
    m_ui->request->setVisible(m_prompts.size() > 1);
    connect(m_ui->request, &QComboBox::currentIndexChanged, this, &PreviewDialog::showPrompt);
    for (qsizetype i = 1; i <= m_prompts.size(); ++i)
        m_ui->request->addItem(tr("Request %1 of %2").arg(i).arg(m_prompts.size()));
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PreviewDialog::~PreviewDialog() = default;

void PreviewDialog::showPrompt(int index)
{
    const Prompt prompt = m_prompts.value(index);
    m_ui->prompt->setPlainText(prompt.text());
    m_ui->parts->setText(activity::promptParts(prompt.sizes()));
}

} // namespace stet
