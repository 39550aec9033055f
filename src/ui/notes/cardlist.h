#pragma once

#include "ui/notes/noteactions.h"

#include <QAbstractScrollArea>

class QLabel;

namespace stet {

class CompactCard;
class OpenCard;

/// The card model's cards, with widgets only for those on screen. All but the open one are of one height, so
/// the place of each is a sum, and thousands cost no more than ten.
class CardList final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CardList(NoteActions &actions);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void scheduleRefresh();
    void refresh();
    void replaceOpenCard();
    void measure();
    void showFocusedField();
    void followConversation();
    void showActiveNote();
    void arrange();

    /// In the whole list, not in the viewport.
    [[nodiscard]] int topOf(qsizetype card) const;
    [[nodiscard]] qsizetype cardAt(int y) const;
    [[nodiscard]] int cardWidth() const;

    NoteActions &m_actions;
    QList<Card> m_cards;
    qsizetype m_firstUnplaced = 0;
    qsizetype m_openIndex = -1;
    OpenCard *m_open = nullptr;
    QList<CompactCard *> m_compact;
    QLabel *m_unplacedHeading;
    QString m_shownActiveId;
    bool m_isRefreshDue = false;
    bool m_isOpenOutdated = false;
    bool m_wantsFieldFocus = false;
};

} // namespace stet
