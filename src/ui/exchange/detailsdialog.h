#pragma once

#include "formats/book/bookdetails.h"

#include <QDialog>

#include <memory>

class QLineEdit;

namespace Ui {
class DetailsDialog;
}

namespace stet {

class Book;

/// Asks for a book's details, and keeps them with it. It deletes itself when closed.
class DetailsDialog final : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(Book &book, QWidget *parent);
    ~DetailsDialog() override;

    void accept() override;

private:
    [[nodiscard]] QList<std::pair<QLineEdit *, QString BookDetails::*>> lines() const;
    void listLanguages(const QString &chosen, const QString &implied);
    void chooseCover();

    std::unique_ptr<Ui::DetailsDialog> m_ui;
    Book &m_book;
    QDir m_folder;
};

} // namespace stet
