#pragma once

#include "review/review.h"

#include <QDialog>

namespace Ui {
class PreviewDialog;
}

namespace stet {

/// The exact prompts of a review that has not been sent. It deletes itself when closed.
class PreviewDialog final : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(const ModelChoice &choice, const SendPreview &preview, QWidget *parent);
    ~PreviewDialog() override;

private:
    void showPrompt(int index);

    std::unique_ptr<Ui::PreviewDialog> m_ui;
    QList<Prompt> m_prompts;
};

} // namespace stet
