#pragma once

#include "workspace/settings/advisorlibrary.h"

#include <QDialog>

namespace Ui {
class AdvisorDialog;
}

namespace stet {

/// Creates, copies, changes, imports and exports advisors. Changes are saved on leaving an advisor.
class AdvisorDialog final : public QDialog {
    Q_OBJECT

public:
    AdvisorDialog(AdvisorLibrary &library, QWidget *parent);
    ~AdvisorDialog() override;

    void importFrom(const QString &path);
    void reject() override;

private:
    void fillList(const QString &currentId);
    void edit(const Advisor &advisor);
    [[nodiscard]] Advisor edited() const;
    void showEdits();

    /// False if the form has changes that could not be saved.
    bool save();
    void beginNew(Advisor advisor);
    void remove();
    void chooseColour();
    void chooseFile(bool isExport);
    void report(const Result<void> &outcome);

    std::unique_ptr<Ui::AdvisorDialog> m_ui;
    AdvisorLibrary &m_library;
    Advisor m_saved; ///< Without an id if the form holds a new one.
    QString m_colour;
    bool m_hasRefusedToClose = false;
};

} // namespace stet
