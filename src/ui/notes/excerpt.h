#pragma once

#include "document/notes/notetable.h"
#include "ui/widgets/difftext.h"

#include <QWidget>

namespace stet {

/// A note's words on one line, with its edits in place and about `context` characters on either side.
[[nodiscard]] DiffText excerptOf(const TrackedNote &tracked, QStringView text, qsizetype context);

/// The same in words, for a screen reader.
[[nodiscard]] QString spokenExcerpt(const Note &note);

/// Shows an excerpt in the manuscript's face, wrapped.
class ExcerptLabel final : public QWidget {
public:
    explicit ExcerptLabel(DiffText diff);

    [[nodiscard]] int heightForWidth(int width) const override;

    /// For a card that paints its own.
    static void paintLine(QPainter &painter, const QRect &rect, const DiffText &diff,
                          const QPalette &palette);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    DiffText m_diff;
};

} // namespace stet
