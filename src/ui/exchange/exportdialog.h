#pragma once

#include "workspace/exchange/exports.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

namespace stet {

/// Asks what to export or print and for whom, shows its first pages, and remembers the answer. It deletes
/// itself when closed.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Mode { Export, Print };
    enum class Purpose { Agent, Editor, Ebook, Paper };

    ExportDialog(Mode mode, Workspace &workspace, Book &book, QWidget *parent);
    ~ExportDialog() override;

    [[nodiscard]] ExportOptions options() const;

    void accept() override;

private:
    [[nodiscard]] Purpose purpose() const;
    [[nodiscard]] bool isScreenplay() const { return m_draft.syntax == Syntax::Fountain; }
    [[nodiscard]] bool lacksAuthor() const;
    void restoreChoices();
    void listChapters();
    void offerFormats();
    void refresh();
    QDialog *editDetails();
    void showDetails();
    [[nodiscard]] QString describe(const ExportOptions &chosen) const;

    std::unique_ptr<Ui::ExportDialog> m_ui;
    Mode m_mode;
    Settings &m_settings;
    Book &m_book;
    Typescript m_draft;
    BookDetails m_implied;
    QList<qsizetype> m_firstThree;
    bool m_hasAsked = false; ///< For the book's details.
};

} // namespace stet
