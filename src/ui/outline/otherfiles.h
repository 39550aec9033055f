#pragma once

#include "workspace/binder/binder.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace stet {

/// What belongs with a book but is not in it: research, files that were left out, and what was removed. It
/// hides itself while there is nothing.
class OtherFiles final : public QWidget {
    Q_OBJECT
public:
    OtherFiles(Book &book, Binder &binder);

signals:
    /// Paths count from the book's folder.
    void openWanted(const QString &path);
    void includeWanted(const QString &path);
    void restoreWanted(const stet::Binder::Removed &passage);

private:
    void reload();
    void showMenu(const QListWidgetItem *item, const QPoint &place);

    Book &m_book;
    Binder &m_binder;
    QListWidget *m_list;
    QStringList m_paths;
    QList<Binder::Removed> m_removed; ///< Listed after the paths.
};

} // namespace stet
