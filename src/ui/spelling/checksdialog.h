#pragma once

#include "manuscript/advisor.h"
#include "workspace/analysis/checksettings.h"

#include <QDialog>

namespace Ui {
class ChecksDialog;
}

namespace stet {

/// Switches the built-in rules on and off, and edits the two word lists. Nothing changes until OK.
class ChecksDialog final : public QDialog {
    Q_OBJECT

public:
    ChecksDialog(Settings &settings, CheckSettings &checkSettings, const Advisors &advisors, QWidget *parent);
    ~ChecksDialog() override;

    void accept() override;

    /// Adds a file's words to the personal list, or shows why it cannot.
    void importWords(const QString &path);

private:
    void listRules(const Advisors &advisors);
    void chooseFile();

    std::unique_ptr<Ui::ChecksDialog> m_ui;
    Settings &m_settings;
    CheckSettings &m_checkSettings;
};

} // namespace stet
