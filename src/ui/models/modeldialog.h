#pragma once

#include "ui/models/modelplaces.h"
#include "workspace/workspace.h"

#include <QDialog>

namespace Ui {
class ModelDialog;
}

namespace stet {

class DownloadPanel;
class KeyField;
class TrialPanel;

/// "Choose a model": a page for each place where a model can run. It deletes itself when closed.
class ModelDialog final : public QDialog {
    Q_OBJECT

public:
    ModelDialog(Workspace &workspace, QWidget *parent);
    ~ModelDialog() override;

    void accept() override;

private:
    /// What a page holds, which it keeps while another is shown.
    struct Entry {
        QString address;
        QString model;
        QList<ListedModel> listed;
    };

    [[nodiscard]] int rowOf(Provider provider, ModelKind kind = ModelKind::Chat) const;
    [[nodiscard]] ModelChoice savedChoice(Provider provider) const;
    [[nodiscard]] Entry savedEntry(int row) const;
    [[nodiscard]] const ModelPlace &place() const;

    /// The page's server and model, as they are typed.
    [[nodiscard]] Result<ModelChoice> typedChoice() const;

    void keepEntry();
    void chooseChatModel();
    void showPlace();
    void listModels();
    void clearModels();
    void showModels(const ModelChoice &server, const QList<ListedModel> &models);
    void showFailure(const ModelChoice &server, const Error &error);
    void filterModels(const QString &typed);
    void tryEmbedding();
    void setStatus(const QString &text, const QString &role = {});
    void updateButtons();

    std::unique_ptr<Ui::ModelDialog> m_ui;
    Workspace &m_workspace;
    ModelService &m_models;
    const QList<ModelPlace> m_places;
    QList<Entry> m_entries; ///< One for each place.
    int m_row = 0;
    int m_chatRow = 0; ///< The page last shown, other than that of embeddings.
    KeyField *m_key;
    TrialPanel *m_trialPanel;
    DownloadPanel *m_download;
    QList<ListedModel> m_listed;
    JobPtr<QList<ListedModel>> m_listing;
    JobPtr<Embeddings> m_trial;
};

} // namespace stet
