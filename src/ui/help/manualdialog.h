#pragma once

#include <QDialog>

namespace Ui {
class ManualDialog;
}

namespace stet {

/// Shows the pages of `docs/` that are built into the program, and one that lists the shortcuts.
class ManualDialog final : public QDialog {
    Q_OBJECT

public:
    /// `shortcuts` is Markdown.
    ManualDialog(const QString &shortcuts, QWidget *parent);
    ~ManualDialog() override;

    void showGuide();
    void showShortcuts();

protected:
    void changeEvent(QEvent *event) override;

private:
    void addPage(const QString &file, const QString &markdown);
    void showCurrentPage();
    void follow(const QUrl &link);

    std::unique_ptr<Ui::ManualDialog> m_ui;
    QStringList m_files;
    QStringList m_pages;
};

} // namespace stet
