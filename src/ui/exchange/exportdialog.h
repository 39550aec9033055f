#pragma once

#include "workspace/exchange/exports.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

namespace stet {

/// Asks what to export or print, and remembers the answer. It deletes itself when closed.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Export, Print };

    ExportDialog(Purpose purpose, const Typescript &draft, Settings &settings, QWidget *parent);
    ~ExportDialog() override;

    [[nodiscard]] ExportOptions options() const;
    void accept() override;

private:
    void refresh();
    [[nodiscard]] QString describe(const ExportOptions &chosen) const;

    std::unique_ptr<Ui::ExportDialog> m_ui;
    Purpose m_purpose;
    Settings &m_settings;
    bool m_isScreenplay;
    int m_notes;
};

} // namespace stet
