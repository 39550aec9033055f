#pragma once

#include "document/notes/cardmodel.h"
#include "manuscript/advisor.h"
#include "ui/editor/proseview.h"

namespace stet {

/// Shows the live notes in the manuscript: a mark under their words, and their authors' badges in the
/// margin, which is this widget. Notes that overlap share one mark.
class Marks final : public QWidget, private Decoration {
public:
    Marks(ProseView &view, CardModel &cardModel, const Advisors &advisors);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Badge {
        QRectF rect;
        const Note *note;
    };

    void paint(QPainter &painter, const ProseView &view, Range visible) const override;
    void paintProtection(QPainter &painter, Range visible) const;
    [[nodiscard]] QList<Badge> badgesIn(const QRect &area) const;

    /// One note for each author on the card.
    [[nodiscard]] QList<const Note *> voicesOf(const Card &card) const;

    ProseView &m_view;
    CardModel &m_cardModel;
    const Advisors &m_advisors;
    mutable std::optional<QStringList> m_protectedIds; ///< Found when first painted after a change.
};

} // namespace stet
