#pragma once

#include "workspace/book.h"

#include <QWidget>

class QListWidgetItem;

namespace Ui {
class HistoryPanel;
}

namespace stet {

/// The History tab: the document's snapshots, to name, compare and restore.
class HistoryPanel final : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Book &book);
    ~HistoryPanel() override;

    void startNaming();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void fill(const Result<QList<Snapshot>> &snapshots);
    void keepNamedVersion();
    void compare(const QListWidgetItem *item);
    [[nodiscard]] static QString titleOf(const Snapshot &snapshot);

    std::unique_ptr<Ui::HistoryPanel> m_ui;
    Book &m_book;
    JobPtr<QList<Snapshot>> m_listing;
    JobPtr<QString> m_loading;
};

} // namespace stet
