#include "ui/models/downloadpanel.h"

#include "ui/widgets/controls.h"
#include "ui_downloadpanel.h"

#include <QLineEdit>

namespace stet {
namespace {

constexpr int progressSteps = 1000;

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

} // namespace

DownloadPanel::DownloadPanel(ModelService &models)
    : m_ui(std::make_unique<Ui::DownloadPanel>()), m_models(models)
{
    m_ui->setupUi(this);
    m_ui->suggestion->lineEdit()->setTextMargins(6, 0, 0, 0); // In line with the other fields' text.
    connect(m_ui->download, &QPushButton::clicked, this, &DownloadPanel::start);
    connect(m_ui->cancelDownload, &QPushButton::clicked, this,
            [this] { conclude(tr("The download was stopped. It will go on from there next time.")); });
    connect(m_ui->suggestion, &QComboBox::currentTextChanged, this, &DownloadPanel::showSize);
    connect(&models, &ModelService::choiceChanged, this, &DownloadPanel::showSize);
    showState();
}

DownloadPanel::~DownloadPanel() = default;

void DownloadPanel::offer(const ModelChoice &server, ModelKind kind)
{
    m_server = server;
    if (isBusy() || std::exchange(m_kind, kind) == kind)
        return;
    const Catalogue catalogue = m_models.catalogue().value_or(Catalogue());
    const qint64 memory = installedMemory();
    m_ui->suggestionLabel->setText(kind == ModelKind::Chat
                                       ? tr("&Get a model that suits this computer’s %1 GB of memory")
                                             .arg(qRound(double(memory) / (1 << 30)))
                                       : tr("&Get an embedding model"));
    m_ui->suggestion->clear();
    for (const Suggestion &suggestion :
         kind == ModelKind::Chat ? catalogue.suggestions(memory) : QList{catalogue.suggestedEmbeddingModel()})
        m_ui->suggestion->addItem(suggestion.model, qint64(suggestion.gigabytes * 1e9));
    showSize();
}

void DownloadPanel::start()
{
    ModelChoice wanted = m_server;
    wanted.model = m_ui->suggestion->currentText().trimmed();
    m_download = m_models.download(wanted, std::bind_front(&DownloadPanel::showProgress, this));
    m_download->onFinished(this, [this, name = wanted.model](const Result<void> &result) {
        if (!result) {
            conclude(result.error().fullText(), "error");
            return;
        }
        conclude(tr("%1 is ready.").arg(name));
        emit downloaded(name);
    });
    m_ui->progress->setRange(0, 0);
    controls::restyle(*m_ui->downloadNote, "role", "muted");
    m_ui->downloadNote->setText(tr("Starting the download…"));
    showState();
    m_ui->cancelDownload->setFocus();
}

void DownloadPanel::showProgress(qint64 completed, qint64 total)
{
    m_ui->progress->setRange(0, progressSteps);
    m_ui->progress->setValue(int(double(completed) / double(total) * progressSteps));
    m_ui->downloadNote->setText(completed == total
                                    ? tr("Checking the download…")
                                    : tr("%1 of %2").arg(sizeText(completed), sizeText(total)));
}

void DownloadPanel::conclude(const QString &note, const QString &role)
{
    m_download.reset();
    controls::restyle(*m_ui->downloadNote, "role", role);
    m_ui->downloadNote->setText(note);
    showState();
}

void DownloadPanel::showState()
{
    m_ui->suggestion->setEnabled(!isBusy());
    m_ui->download->setVisible(!isBusy());
    m_ui->cancelDownload->setVisible(isBusy());
    m_ui->progress->setVisible(isBusy());
    emit busyChanged();
}

void DownloadPanel::showSize()
{
    const QString name = m_ui->suggestion->currentText().trimmed();
    m_ui->download->setEnabled(!name.isEmpty() && !m_models.isOffline());
    if (isBusy())
        return;
    const QVariant bytes = m_ui->suggestion->itemData(m_ui->suggestion->findText(name));
    controls::restyle(*m_ui->downloadNote, "role", "muted");
    if (m_models.isOffline())
        m_ui->downloadNote->setText(tr("Models cannot be downloaded in offline mode."));
    else if (bytes.isValid())
        m_ui->downloadNote->setText(
            tr("A download of about %1, from Ollama’s library.").arg(sizeText(bytes.toLongLong())));
    else
        m_ui->downloadNote->setText(tr("Any name from Ollama’s library will do."));
}

} // namespace stet
