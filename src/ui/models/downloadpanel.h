#pragma once

#include "workspace/models/modelservice.h"

#include <QWidget>

namespace Ui {
class DownloadPanel;
}

namespace stet {

/// Suggests a model that suits this computer, and has Ollama download it.
class DownloadPanel final : public QWidget {
    Q_OBJECT

public:
    explicit DownloadPanel(ModelService &models);
    ~DownloadPanel() override;

    /// A download under way goes on.
    void offer(const ModelChoice &server, ModelKind kind);
    [[nodiscard]] bool isBusy() const { return m_download != nullptr; }

signals:
    void busyChanged();
    void downloaded(const QString &model);

private:
    void start();
    void showProgress(qint64 completed, qint64 total);
    void conclude(const QString &note, const QString &role = "muted");
    void showState();
    void showSize();

    std::unique_ptr<Ui::DownloadPanel> m_ui;
    ModelService &m_models;
    ModelChoice m_server;
    std::optional<ModelKind> m_kind;
    JobPtr<void> m_download;
};

} // namespace stet
