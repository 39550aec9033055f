#pragma once

#include "ui/notes/noteactions.h"

#include <QPushButton>

class QBoxLayout;

namespace stet {

class TextField;

/// The active card, in full: each note with its reason, its diff and its buttons, then the discussion.
class OpenCard final : public QWidget {
    Q_OBJECT

public:
    OpenCard(NoteActions &actions, Card card, QWidget *parent);

    /// Whether it is still a true picture of this card.
    [[nodiscard]] bool shows(const Card &card) const;

    /// Makes the active note's first button the prominent one, and returns that note's part of the card.
    QRect highlight(const QString &noteId);

    /// Gives the keyboard to the field of the current draft, if the card has one.
    void focusDraft();

signals:
    void heightChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Section {
        TrackedNote shown; ///< With its range blanked, since moving changes nothing on the card.
        QString guardedWords;
        QWidget *widget = nullptr;
        QPushButton *firstButton = nullptr;
    };

    void addNote(const TrackedNote &tracked, QBoxLayout &column);
    void addAgreement(const Note &note, QBoxLayout &rows);
    void addRelated(const Note &note, QBoxLayout &rows);
    void addButtons(Section &section, QBoxLayout &rows);
    void addDiscussion(QBoxLayout &column);
    void addReplyField(QBoxLayout &column);
    TextField *addField(const CardDraft &draft, const QString &prompt, QBoxLayout &rows);
    [[nodiscard]] bool isDrafting(CardDraft::Kind kind, const QStringList &noteIds) const;
    [[nodiscard]] QBoxLayout *speakerRow(const QString &author, int badgeSize) const;

    NoteActions &m_actions;
    Card m_card;
    QList<Section> m_sections;
    TextField *m_draftField = nullptr;
};

} // namespace stet
