#pragma once

#include "ui/notes/noteactions.h"
#include "ui/widgets/difftext.h"

#include <QAbstractButton>

namespace stet {

/// A card that is not the active one: three lines, always of one height, and a click opens it.
class CompactCard final : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int fixedHeight = 84;

    CompactCard(NoteActions &actions, QWidget *parent);

    void present(const Card &card);

    /// Those of its first note. A screen reader offers them without opening the card.
    [[nodiscard]] QList<NoteAction> noteActions() const { return m_actions.actionsFor(m_noteId); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    NoteActions &m_actions;
    QString m_noteId;
    Advisors m_authors;
    QString m_standing;
    std::optional<Stance> m_stance;
    QString m_reason;
    DiffText m_excerpt;
    bool m_isShared = false;
};

} // namespace stet
