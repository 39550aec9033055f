#include "ui/models/modeldialog.h"

#include "ui/models/downloadpanel.h"
#include "ui/models/keyfield.h"
#include "ui/models/trialpanel.h"
#include "ui/widgets/controls.h"
#include "ui_modeldialog.h"

namespace stet {
namespace {

QString factsOf(const ListedModel &model, const std::optional<Price> &price)
{
    if (model.isForwarded)
        return ModelDialog::tr("runs in Ollama’s cloud");
    if (price && !price->isFree()) {
        return ModelDialog::tr("$%L1 in, $%L2 out, per million tokens")
            .arg(price->input, 0, 'f', 2)
            .arg(price->output, 0, 'f', 2);
    }
    if (model.bytes > 0)
        return QLocale().formattedDataSize(model.bytes, 1, QLocale::DataSizeSIFormat);
    return model.title == model.name ? QString() : model.title;
}

/// Widgets that are added to a form would otherwise come last.
void tabInOrder(const QWidgetList &widgets)
{
    QWidgetList stops;
    for (QWidget *widget : widgets)
        stops +=
            widget->focusPolicy() == Qt::NoFocus ? widget->findChildren<QWidget *>() : QWidgetList{widget};
    const QWidget *form = widgets.first()->window();
    stops.removeIf([form](const QWidget *stop) {
        return stop->focusPolicy() == Qt::NoFocus || stop->focusProxy() || stop->window() != form;
    });
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace

ModelDialog::ModelDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ModelDialog>()),
      m_workspace(workspace),
      m_models(workspace.models()),
      m_places(modelPlaces(m_models.catalogue().value_or(Catalogue()))),
      m_key(new KeyField(m_models)),
      m_trialPanel(new TrialPanel(workspace)),
      m_download(new DownloadPanel(m_models))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->keySlot->addWidget(m_key);
    m_ui->downloadSlot->addWidget(m_trialPanel);
    m_ui->downloadSlot->addWidget(m_download);
    tabInOrder({m_ui->places, m_ui->advanced, m_ui->address, m_key, m_ui->refresh, m_ui->models, m_ui->name,
                m_ui->tryOut, m_trialPanel, m_download, m_ui->offline, m_ui->buttons});
    m_ui->models->setColumnCount(2);
    m_ui->models->header()->setStretchLastSection(false);
    m_ui->models->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->models->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_ui->offline->setChecked(m_models.isOffline());
    for (const ModelPlace &each : m_places) {
        m_ui->places->addItem(each.title);
        m_entries.append(savedEntry(int(m_entries.size())));
    }
    m_ui->places->setCurrentRow(rowOf(m_models.hasChosen() ? m_models.provider() : Provider::Ollama));

    connect(m_ui->places, &QListWidget::currentRowChanged, this, [this] {
        keepEntry();
        showPlace();
    });
    connect(m_ui->address, &QLineEdit::editingFinished, this, [this] {
        if (m_ui->address->isModified())
            listModels();
    });
    connect(m_ui->advanced, &QCheckBox::toggled, m_ui->addressBox, &QWidget::setVisible);
    connect(m_ui->refresh, &QPushButton::clicked, this, &ModelDialog::listModels);
    connect(m_key, &KeyField::keyChanged, this, &ModelDialog::listModels);
    connect(m_ui->models, &QTreeWidget::itemSelectionChanged, this, [this] {
        for (const QTreeWidgetItem *item : m_ui->models->selectedItems())
            m_ui->name->setText(item->text(0));
    });
    connect(m_ui->name, &QLineEdit::textEdited, this, &ModelDialog::filterModels);
    connect(m_ui->name, &QLineEdit::textChanged, this, &ModelDialog::updateButtons);
    connect(m_ui->tryOut, &QPushButton::clicked, this, &ModelDialog::tryEmbedding);
    connect(m_download, &DownloadPanel::busyChanged, this, &ModelDialog::updateButtons);
    connect(m_download, &DownloadPanel::downloaded, this, [this](const QString &model) {
        m_ui->name->setText(model);
        listModels();
    });
    connect(m_ui->offline, &QCheckBox::toggled, this, [this](bool offline) {
        m_models.setOffline(offline);
        listModels();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ModelDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPlace();
}

ModelDialog::~ModelDialog()
{
    m_ui->address->disconnect(this); // It reports losing the focus as the window goes.
}

void ModelDialog::accept()
{
    const Result<ModelChoice> choice = typedChoice();
    if (!choice || m_ui->address->isModified()) {
        listModels();
        return;
    }
    if (m_key->hasUnsavedKey()) {
        m_key->testAndSave();
        return;
    }
    keepEntry();
    const QString &embedding = m_entries[rowOf(Provider::Ollama, ModelKind::Embedding)].model;
    if (embedding != m_models.embeddingModel())
        m_models.chooseEmbeddingModel(embedding);
    // Embeddings go with Ollama's own model, so picking one and then the other takes both.
    if (m_row == m_chatRow || (m_chatRow == rowOf(Provider::Ollama) && !m_entries[m_chatRow].model.isEmpty()))
        chooseChatModel();
    QDialog::accept();
}

void ModelDialog::keepEntry()
{
    m_entries[m_row] = {m_ui->address->text().trimmed(), m_ui->name->text().trimmed(), m_listed};
}

void ModelDialog::chooseChatModel()
{
    const Provider provider = m_places[m_chatRow].provider;
    const Entry &entry = m_entries[m_chatRow];
    const Result<QUrl> url = m_places[m_chatRow].resolve(entry.address);
    const auto listed = std::ranges::find(entry.listed, entry.model, &ListedModel::name);
    if (url && listed != entry.listed.end())
        m_models.setForwarded({provider, entry.model, *url}, listed->isForwarded);
    m_models.choose(provider, entry.model,
                    entry.address.isEmpty() ? m_places[m_chatRow].address : entry.address);
}

/// Of the compatible servers, the one that was chosen last.
int ModelDialog::rowOf(Provider provider, ModelKind kind) const
{
    const auto found = std::ranges::find_if(m_places, [&](const ModelPlace &each) {
        return each.provider == provider && each.kind == kind
               && (each.address.isEmpty() || each.resolve({}) == savedChoice(provider).baseUrl);
    });
    return int(found - m_places.begin());
}

ModelChoice ModelDialog::savedChoice(Provider provider) const
{
    return (provider == m_models.provider() ? m_models.choice() : m_models.resolve({provider}))
        .value_or(ModelChoice());
}

ModelDialog::Entry ModelDialog::savedEntry(int row) const
{
    const ModelPlace &page = m_places[row];
    if (row != rowOf(page.provider, page.kind))
        return {};
    const ModelChoice saved = savedChoice(page.provider);
    return {.address = page.resolve({}) == saved.baseUrl ? QString() : saved.baseUrl.toString(),
            .model = page.kind == ModelKind::Embedding ? m_models.embeddingModel() : saved.model};
}

const ModelPlace &ModelDialog::place() const
{
    return m_places[m_row];
}

Result<ModelChoice> ModelDialog::typedChoice() const
{
    return place().resolve(m_ui->address->text()).map([this](const QUrl &url) {
        return ModelChoice{place().provider, m_ui->name->text().trimmed(), url};
    });
}

void ModelDialog::showPlace()
{
    m_row = std::max(0, m_ui->places->currentRow());
    const Provider provider = place().provider;
    const bool embeds = place().kind == ModelKind::Embedding;
    if (!embeds)
        m_chatRow = m_row;
    const QUrl usual = place().resolve({}).value_or(QUrl());
    m_ui->heading->setText(place().title);
    m_ui->intro->setText(place().intro);
    m_ui->server->setVisible(provider != Provider::Builtin);
    m_ui->address->setPlaceholderText(usual.isEmpty() ? tr("Such as http://127.0.0.1:8080/v1")
                                                      : usual.toString());
    m_ui->address->setText(m_entries[embeds ? rowOf(provider) : m_row].address);
    m_ui->advanced->setVisible(!usual.isEmpty());
    m_ui->advanced->setChecked(usual.isEmpty() || !m_ui->address->text().isEmpty());
    m_ui->addressBox->setVisible(m_ui->advanced->isChecked());
    m_ui->address->setEnabled(!embeds); // It is the same Ollama.
    m_ui->name->setText(m_entries[m_row].model);
    m_ui->tryOut->setVisible(embeds);
    m_trialPanel->setVisible(!embeds);
    m_key->setVisible(!keyVariable(provider).isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(provider == Provider::Builtin ? tr("Use the Checks") : tr("Use This Model"));

    // One variable serves every compatible server, so its key goes to another only at the writer's word.
    const Result<ModelChoice> server = typedChoice();
    if (server && provider == Provider::Compatible && m_row != rowOf(provider)
        && m_models.keys().placeOf(*server) == Keys::Place::Environment) {
        clearModels();
        setStatus(tr("Paste a key, or press Look Again to send the one in %1.").arg(keyVariable(provider)));
    } else {
        listModels();
    }
}

void ModelDialog::clearModels()
{
    m_listing.reset();
    m_trial.reset();
    m_listed.clear();
    m_ui->models->clear();
    m_ui->models->hide();
    m_ui->address->setModified(false);
    m_download->setVisible(m_download->isBusy());
    m_ui->caveat->setText(m_models.offlineCaveat(typedChoice().value_or(ModelChoice())));
    m_ui->caveat->setHidden(m_ui->caveat->text().isEmpty());
    updateButtons();

    const Result<ModelChoice> server = typedChoice();
    m_key->setServer(server.value_or(ModelChoice{place().provider}), place().needsKey);
    m_key->setEnabled(server.has_value());
}

void ModelDialog::listModels()
{
    clearModels();
    const Result<ModelChoice> server = typedChoice();
    if (place().provider == Provider::Builtin)
        return;
    if (!server) {
        const bool isBlank = m_ui->address->text().trimmed().isEmpty();
        setStatus(isBlank ? server.error().remedy : server.error().fullText(),
                  isBlank ? QString() : QString("error"));
        return;
    }
    if (place().needsKey && m_models.keys().placeOf(*server) == Keys::Place::Nowhere
        && !m_models.isOffline()) {
        showFailure(*server, {ErrorCode::BadKey});
        return;
    }
    setStatus(tr("Asking for the list of models…"));
    m_listing = m_models.listModels(*server, place().kind);
    m_listing->onFinished(this, [this, server = *server](const Result<QList<ListedModel>> &listed) {
        if (listed)
            showModels(server, *listed);
        else
            showFailure(server, listed.error());
    });
}

void ModelDialog::showModels(const ModelChoice &server, const QList<ListedModel> &models)
{
    m_listed = models;
    m_ui->models->setVisible(!models.isEmpty());
    const Catalogue catalogue = m_models.catalogue().value_or(Catalogue());
    const auto firstLocal = std::ranges::find(models, false, &ListedModel::isForwarded);
    if (m_ui->name->text().isEmpty() && place().kind == ModelKind::Chat && firstLocal != models.end())
        m_ui->name->setText(firstLocal->name);
    for (const ListedModel &model : models) {
        const ModelInfo info = catalogue.lookUp({server.provider, model.name, server.baseUrl}, 0);
        auto *item = new QTreeWidgetItem(m_ui->models, {model.name, factsOf(model, info.price)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(model.isForwarded && m_models.isOffline());
        if (model.name == m_ui->name->text())
            m_ui->models->setCurrentItem(item);
    }

    updateButtons();
    const int count = int(models.size());
    if (server.provider != Provider::Ollama) {
        setStatus(tr("%1 offers %n model(s).", nullptr, count).arg(server.baseUrl.host()));
        return;
    }
    QString status = count > 0 ? tr("Ollama is running, with %n model(s).", nullptr, count)
                               : tr("Ollama is running, but has no model for this yet. Download one below.");
    if (!isLoopback(server.baseUrl))
        status +=
            u' '
            + tr("It is on another computer, so your text will be sent to %1.").arg(server.baseUrl.host());
    setStatus(status);
    m_download->offer(server, place().kind);
    m_download->show();
}

void ModelDialog::showFailure(const ModelChoice &server, const Error &error)
{
    const bool lacksKey = m_models.keys().placeOf(server) == Keys::Place::Nowhere;
    if (error.code == ErrorCode::Unreachable && server.provider == Provider::Ollama
        && isLoopback(server.baseUrl)) {
        setStatus(tr("Ollama is not running on this computer.\n\n"
                     "1. Download it from ollama.com, and install it.\n"
                     "2. Open it, or run “ollama serve”.\n"
                     "3. Press Look Again. Stet will then suggest a model and download it for you."));
    } else if (error.code == ErrorCode::BadKey && lacksKey) {
        setStatus(tr("With a key, the models are listed here."));
    } else {
        setStatus(error.code == ErrorCode::BadKey ? error.message : error.fullText(), "error");
    }
}

void ModelDialog::filterModels(const QString &typed)
{
    m_ui->models->clearSelection();
    for (QTreeWidgetItemIterator item(m_ui->models); *item; ++item)
        (*item)->setHidden(!(*item)->text(0).contains(typed.trimmed(), Qt::CaseInsensitive));
}

void ModelDialog::tryEmbedding()
{
    const Result<ModelChoice> choice = typedChoice();
    if (!choice)
        return;

    setStatus(tr("Trying it on a sentence of Stet’s own…"));
    m_trial = m_workspace.tryEmbedding(*choice);
    m_trial->onFinished(this, [this](const Result<Embeddings> &vectors) {
        if (vectors)
            setStatus(tr("It works, and describes a passage in %L1 numbers.").arg(vectors->first().size()));
        else
            setStatus(vectors.error().message, "error");
    });
}

void ModelDialog::setStatus(const QString &text, const QString &role)
{
    controls::restyle(*m_ui->status, "role", role);
    m_ui->status->setText(text);
}

void ModelDialog::updateButtons()
{
    const bool isNamed = !m_ui->name->text().trimmed().isEmpty();
    const bool needsName = place().provider != Provider::Builtin && place().kind == ModelKind::Chat;
    // Closing the dialog, or leaving its page, would lose sight of a download.
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled((isNamed || !needsName) && !m_download->isBusy());
    m_ui->places->setEnabled(!m_download->isBusy());
    m_ui->tryOut->setEnabled(isNamed);
    const ModelChoice choice = typedChoice().value_or(ModelChoice());
    const auto listed = std::ranges::find(std::as_const(m_listed), choice.model, &ListedModel::name);
    m_trialPanel->setModel(choice, needsName && listed != m_listed.cend());
}

} // namespace stet
