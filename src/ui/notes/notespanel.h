#pragma once

#include "ui/notes/noteactions.h"

class QLabel;
class QMenu;
class QPushButton;

namespace stet {

class CardList;

/// The Notes tab: a count, the filter, a running review's progress, and the cards.
class NotesPanel final : public QWidget {
    Q_OBJECT

public:
    NotesPanel(NoteActions &actions, ReviewController &reviewController, Clock &clock);

    void openFilterMenu();
    void setHasLetter(bool hasLetter);

    /// Says who has used their allowance, beside a More button. An empty text hides both.
    void offerMore(const QString &text);

signals:
    void letterWanted();
    void moreWanted();

private:
    void refresh();
    void fillFilterMenu();
    void addMutedKinds();
    void addFilterSwitch(const QString &title, bool isOn, std::function<void(CardFilter &, bool)> change);
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString emptyMessage() const;

    NoteActions &m_actions;
    ReviewController &m_reviewController;
    QMenu *m_filterMenu;
    QPushButton *m_filter;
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
