#pragma once

#include "checks/repetitions.h"
#include "ui/window/windowparts.h"

class QLabel;
class QPushButton;
class QTabBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace stet {

/// The book's most used words and its repeated phrases. Each opens into its places, which lead to the text.
class RepetitionsPage final : public QWidget {
    Q_OBJECT

public:
    explicit RepetitionsPage(const WindowParts &parts);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Words, and then phrases.
    using Lists = std::array<QList<Repetition>, 2>;

    void count();
    void fill();
    void fillPlaces(QTreeWidgetItem *item);
    void choose(QTreeWidgetItem *item);
    [[nodiscard]] const Repetition &repetitionOf(QTreeWidgetItem *item) const;

    const WindowParts &m_parts;
    QTabBar *m_tabs;
    QPushButton *m_again;
    QLabel *m_remark;
    QTreeWidget *m_tree;
    Lists m_lists;
    std::unique_ptr<EditTrail> m_trail; ///< Since the text that was counted.
    JobPtr<Lists> m_counting;
};

} // namespace stet
