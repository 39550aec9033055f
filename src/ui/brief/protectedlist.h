#pragma once

#include "ui/window/windowparts.h"

class QLineEdit;

namespace stet {

/// The protected terms and passages of a document, to add to and to lift.
class ProtectedList final : public QWidget {
    Q_OBJECT

public:
    explicit ProtectedList(const WindowParts &parts);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// A term, or a passage and the id of its note.
    struct Entry {
        QString words;
        QString noteId;

        friend bool operator==(const Entry &, const Entry &) = default;
    };

    void refresh();
    void addTerm();
    void lift(const Entry &entry);
    [[nodiscard]] QWidget *makeRow(const Entry &entry);

    const WindowParts &m_parts;
    QVBoxLayout *m_rows;
    QLineEdit *m_newTerm;
    QList<Entry> m_entries;
};

} // namespace stet
