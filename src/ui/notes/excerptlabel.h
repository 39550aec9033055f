#pragma once

#include "ui/notes/excerpt.h"

#include <QWidget>

namespace stet {

/// Shows an excerpt in the manuscript's face, wrapped.
class ExcerptLabel final : public QWidget {
    Q_OBJECT

public:
    /// All but the first have a bar at their left.
    enum class Part { Changes, Quoted, Before, After };

    explicit ExcerptLabel(DiffText diff, Part part = Part::Changes);

    [[nodiscard]] const QString &text() const { return m_diff.text; }
    [[nodiscard]] int heightForWidth(int width) const override;

    /// For a card that paints its own.
    static void paintLine(QPainter &painter, const QRect &rect, const DiffText &diff,
                          const QPalette &palette);

    /// The two, one above the other and each under its caption.
    [[nodiscard]] static QWidget *pair(const DiffText &before, const DiffText &after);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int inset() const;

    DiffText m_diff;
    Part m_part;
};

} // namespace stet
