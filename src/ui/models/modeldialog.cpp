#include "ui/models/modeldialog.h"

#include "ui_modeldialog.h"

namespace stet {

ModelDialog::ModelDialog(ModelService &models, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ModelDialog>()), m_models(models)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (size_t i = 0; i < providerNames.names.size(); ++i)
        m_ui->provider->addItem(providerTitle(Provider(i)));
    m_ui->provider->setCurrentIndex(int(models.choice().value_or(ModelChoice()).provider));
    connect(m_ui->provider, &QComboBox::currentIndexChanged, this, &ModelDialog::showProvider);
    connect(m_ui->address, &QLineEdit::editingFinished, this, &ModelDialog::listModels);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ModelDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showProvider();
}

ModelDialog::~ModelDialog() = default;

void ModelDialog::accept()
{
    m_models.choose(provider(), m_ui->model->currentText().trimmed(), m_ui->address->text().trimmed());
    QDialog::accept();
}

Provider ModelDialog::provider() const
{
    return Provider(m_ui->provider->currentIndex());
}

void ModelDialog::showProvider()
{
    const ModelChoice saved = m_models.resolve({.provider = provider()}).value_or(ModelChoice());
    const QUrl usual = resolveBaseUrl(provider(), {}).value_or(QUrl());
    m_ui->address->setPlaceholderText(usual.toString());
    m_ui->address->setText(saved.baseUrl == usual ? QString() : saved.baseUrl.toString());
    m_ui->model->clear();
    m_ui->model->setCurrentText(saved.model);
    m_ui->address->setEnabled(provider() != Provider::Builtin);
    m_ui->model->setEnabled(provider() != Provider::Builtin);
    listModels();
}

void ModelDialog::listModels()
{
    m_listing.reset();
    const auto choice = m_models.resolve({.provider = provider(), .address = m_ui->address->text()});
    if (!choice || provider() == Provider::Builtin) {
        m_ui->status->setText(choice ? tr("Precise rules that run on this computer, with no model.")
                                     : choice.error().fullText());
        return;
    }
    m_ui->status->setText(tr("Asking for the list of models…"));
    m_listing = m_models.clientFor(*choice)->listModels();
    m_listing->onFinished(this, [this, choice = *choice](const Result<QList<ListedModel>> &listed) {
        const QString where = runsOnThisComputer(choice)
                                  ? tr("Your text stays on this computer.")
                                  : tr("Your text will be sent to %1.").arg(choice.baseUrl.host());
        m_ui->status->setText(listed ? where : listed.error().fullText());
        const QString chosen = m_ui->model->currentText();
        m_ui->model->clear();
        for (const ListedModel &model : listed.value_or(QList<ListedModel>()))
            m_ui->model->addItem(model.name);
        if (!chosen.isEmpty())
            m_ui->model->setCurrentText(chosen);
    });
}

} // namespace stet
