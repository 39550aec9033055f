#pragma once

#include "ui/widgets/surface.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace stet {

/// The tabs to the right of the manuscript.
class SidePanel final : public Surface {
    Q_OBJECT

public:
    SidePanel();

    /// The page is made when it is first wanted. Returns the tab's index.
    int addTab(const QString &title, std::function<QWidget *()> makePage);

    /// Brings the tab to the front, and the panel on screen.
    QWidget &reveal(int index);

    /// Shows a page that has no tab, under a title and a way back. The panel owns it from then on.
    void present(const QString &title, QWidget *page);

    /// Goes back to the tabs.
    void dismiss();

signals:
    void wanted();

private:
    void showPage(int index);

    QTabBar *m_tabs;
    QPushButton *m_back;
    QStackedWidget *m_stack;
    QList<std::function<QWidget *()>> m_makers;
    QHash<int, QWidget *> m_pages;
};

} // namespace stet
