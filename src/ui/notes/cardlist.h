#pragma once

#include "ui/notes/noteactions.h"

#include <QAbstractScrollArea>

class QLabel;

namespace stet {

class CompactCard;
class OpenCard;

/// The card model's cards under their chapters, following the text. Only those on screen have widgets. All
/// but the open one are of one height, so the place of each is a sum, and thousands cost no more than ten.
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
    struct Heading {
        qsizetype firstCard = 0;
        QString title;

        friend bool operator==(const Heading &, const Heading &) = default;
    };

    [[nodiscard]] QList<Heading> findHeadings() const;
    void followText();
    void arrangeHeadings();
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
    QList<Heading> m_headings;
    qsizetype m_openIndex = -1;
    OpenCard *m_open = nullptr;
    QList<CompactCard *> m_compact;
    QList<QLabel *> m_headingLabels;
    QString m_shownActiveId;
    bool m_isFollowing = true; ///< Until the writer scrolls the list, and again once they scroll the text.
    bool m_isRefreshDue = false;
    bool m_isOpenOutdated = false;
    bool m_wantsFieldFocus = false;
};

} // namespace stet
