#pragma once

#include "workspace/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;
class QPushButton;

namespace stet {

/// The bar above the manuscript: a chip for each advisor on the panel, the scope, and Review.
class PanelBar final : public QWidget {
    Q_OBJECT

public:
    /// The button shows and triggers `review`.
    PanelBar(Workspace &workspace, QMenu &scopes, QAction &review);

    /// Lists every advisor, with a tick for those on the panel.
    void openAdvisorMenu();
    void editAdvisors();
    void setScopeTitle(const QString &title);

signals:
    void refused(const stet::Error &why);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showPanel();
    void fitChips();
    void fillAdvisorMenu();
    void addPanelMenu();
    void namePanel();
    void choose(const QStringList &ids);
    void toggle(const QString &advisorId);

    Workspace &m_workspace;
    QMenu *m_advisorMenu;
    QHBoxLayout *m_chipRow;
    QPushButton *m_add;
    QPushButton *m_scope;
    QPushButton *m_review;
    QList<QPushButton *> m_chips;
};

} // namespace stet
