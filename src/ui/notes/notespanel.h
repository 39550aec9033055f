#pragma once

#include "ui/notes/noteactions.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace stet {

class CardList;
class FilterMenu;

/// The Notes tab: a count, the filter, a running review's progress, and the cards.
class NotesPanel final : public QWidget {
    Q_OBJECT

public:
    NotesPanel(NoteActions &actions, ReviewController &reviewController, Clock &clock);

    void openFilterMenu();
    void openSearch();
    void toggleThisChapter();
    void setHasLetter(bool hasLetter);

    /// Says who has used their allowance, beside a More button. An empty text hides both.
    void offerMore(const QString &text);

signals:
    void letterWanted();
    void moreWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString emptyMessage() const;

    NoteActions &m_actions;
    ReviewController &m_reviewController;
    FilterMenu *m_filterMenu;
    QPushButton *m_filter;
    QPushButton *m_searchButton;
    QLineEdit *m_search;
    QPushButton *m_letter;
    QWidget *m_moreRow;
    QLabel *m_moreText;
    QLabel *m_count;
    QLabel *m_empty;
    CardList *m_cards;
    bool m_hasReviewed = false;
    bool m_isRefreshDue = false;
};

} // namespace stet
