#pragma once

#include "ui/notes/noteactions.h"

#include <QAbstractButton>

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

/// The colour that joins a card to its mark.
[[nodiscard]] QColor edgeColour(const Card &card, const NoteActions &actions, const QPalette &palette);

/// A word or two on where a note stands, such as "Superseded" or "Major"; often nothing.
[[nodiscard]] QString standingOf(const TrackedNote &tracked);

/// Everything on the card, for a screen reader.
[[nodiscard]] QString spokenCard(const Card &card, const NoteActions &actions);

} // namespace stet
