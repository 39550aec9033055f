#pragma once

#include <QColor>
#include <QHash>

class QPalette;

namespace stet {

/// Every colour of one theme.
struct Colours {
    bool isDark = false;

    QColor window; ///< Bars and dialogs.
    QColor side;   ///< Side panels.
    QColor paper;  ///< Behind the manuscript.
    QColor card;
    QColor hover;
    QColor border;
    QColor outline; ///< Of controls.

    QColor text;
    QColor muted;
    QColor markup;
    QColor disabled;
    QColor selection;

    QColor accent;
    QColor accentFill;
    QColor added; ///< Also agreement.
    QColor addedFill;
    QColor removed; ///< Also disagreement and errors.
    QColor removedFill;
    QColor warning;
    QColor notice;
    QColor shared; ///< Where several advisors meet.
    QColor sharedFill;

    [[nodiscard]] static const Colours &light();
    [[nodiscard]] static const Colours &dark();

    /// The theme that a widget's palette belongs to.
    [[nodiscard]] static const Colours &of(const QPalette &palette);

    [[nodiscard]] QPalette toPalette() const;
    [[nodiscard]] QHash<QString, QString> byName() const;

    /// An advisor's colour, moved until a line in it shows on the paper.
    [[nodiscard]] QColor lineFor(const QColor &advisor) const;

    /// The paper, tinted with an advisor's colour.
    [[nodiscard]] QColor washFor(const QColor &advisor, bool isActive) const;
};

/// The WCAG ratio, from 1 to 21.
[[nodiscard]] double contrast(const QColor &a, const QColor &b);

/// White or black, whichever reads better.
[[nodiscard]] QColor inkOn(const QColor &background);

} // namespace stet
