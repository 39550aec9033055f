#pragma once

#include "base/job.h"
#include "ui/widgets/difftext.h"

#include <QDialog>

namespace Ui {
class CompareDialog;
}

namespace stet {

/// The passages in which two texts differ, word by word. It deletes itself when closed.
class CompareDialog final : public QDialog {
    Q_OBJECT

public:
    /// `legend` says what the struck and the underlined words are.
    CompareDialog(const QString &title, const QString &legend, const QString &before, const QString &after,
                  QWidget *parent);
    ~CompareDialog() override;

    /// A button that closes the dialog and then acts.
    void addChoice(const QString &title, std::function<void()> run);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showDiff();

    std::unique_ptr<Ui::CompareDialog> m_ui;
    DiffText m_diff;
    JobPtr<DiffText> m_comparing;
};

} // namespace stet
