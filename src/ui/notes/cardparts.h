#pragma once

#include "ui/notes/noteactions.h"

#include <QAbstractButton>

class QBoxLayout;
class QLabel;

namespace stet {

/// An advisor's badge as a widget.
class AuthorBadge final : public QWidget {
public:
    AuthorBadge(Advisor advisor, int size);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Advisor m_advisor;
};

/// A reply's verdict, or its stance towards `addressee`: words with an icon, so that colour is not the only
/// sign.
class StanceBadge final : public QWidget {
public:
    /// The reply has one or the other.
    StanceBadge(const Reply &reply, const QString &addressee);

    /// For a card that paints its own, in the top right corner of `area`. Returns its width.
    static int paintIn(QPainter &painter, const QRect &area, Stance stance, const QPalette &palette);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Stance m_stance;
};

/// A link to some words of the text, on one line however narrow the panel.
class PassageLink final : public QAbstractButton {
public:
    explicit PassageLink(const QString &words);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// An advisor's words without Markdown. Words that it sets off with stars get quotation marks instead.
[[nodiscard]] QString asRemark(QString text);

[[nodiscard]] QLabel *smallPrint(const QString &text);

/// A row that opens with the author's badge and name.
[[nodiscard]] QBoxLayout *speakerRow(const Advisor &author, int badgeSize);

/// One reply of a discussion: who, their stance, and what they say.
[[nodiscard]] QLayout *replyRows(const Reply &reply, const NoteActions &actions);

/// The stances that advisors take towards each other on the card, the most pressing first.
[[nodiscard]] QList<Stance> stancesOn(const Card &card);

/// The colour that joins a card to its mark.
[[nodiscard]] QColor edgeColour(const Card &card, const NoteActions &actions, const QPalette &palette);

/// A word or two on where a note stands, such as "Superseded" or "Major"; often nothing.
[[nodiscard]] QString standingOf(const TrackedNote &tracked);

/// Everything on the card, for a screen reader.
[[nodiscard]] QString spokenCard(const Card &card, const NoteActions &actions);

} // namespace stet
