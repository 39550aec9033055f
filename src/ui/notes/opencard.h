#pragma once

#include "ui/notes/noteactions.h"

#include <QWidget>

class QBoxLayout;

namespace stet {

class NoteButtons;
class TextField;

/// The active card, in full. A lone note has its reason, its edit and its buttons. Notes that overlap have
/// their passage once, then what each advisor would have instead, and then the discussion.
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
        NoteButtons *buttons = nullptr;
        qsizetype repeats = 0;
    };

    void addPassage(QBoxLayout &column);
    void addNote(const TrackedNote &tracked, QBoxLayout &column);
    void addAgreement(const Note &note, QBoxLayout &rows);
    void addRelated(const Note &note, QBoxLayout &rows);
    void addEdit(const TrackedNote &tracked, QBoxLayout &rows) const;
    void addCaveats(const Section &section, QBoxLayout &rows) const;
    void addRepeats(const Section &section, QBoxLayout &rows);
    [[nodiscard]] NoteButtons *makeButtons(const Note &note);
    [[nodiscard]] bool isThread() const { return m_card.noteIds.size() > 1; }
    void addDiscussion(QBoxLayout &column);
    void addReplyField(QBoxLayout &column);
    TextField *addField(const CardDraft &draft, const QString &prompt, QBoxLayout &rows);
    [[nodiscard]] bool isDrafting(CardDraft::Kind kind, const QStringList &noteIds) const;

    NoteActions &m_actions;
    Card m_card;
    QList<Section> m_sections;
    TextField *m_draftField = nullptr;
};

} // namespace stet
