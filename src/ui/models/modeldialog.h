#pragma once

#include "workspace/modelservice.h"

#include <QDialog>

namespace Ui {
class ModelDialog;
}

namespace stet {

/// The choice of provider, address and model. It deletes itself when closed.
class ModelDialog final : public QDialog {
    Q_OBJECT

public:
    ModelDialog(ModelService &models, QWidget *parent);
    ~ModelDialog() override;

    void accept() override;

private:
    [[nodiscard]] Provider provider() const;
    void showProvider();
    void listModels();

    std::unique_ptr<Ui::ModelDialog> m_ui;
    ModelService &m_models;
    JobPtr<QList<ListedModel>> m_listing;
};

} // namespace stet
