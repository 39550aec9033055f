#pragma once

#include "ui/notes/noteactions.h"

#include <QWidget>

class QPushButton;

namespace stet {

/// A row of buttons for what can be done with one note.
class NoteButtons final : public QWidget {
    Q_OBJECT

public:
    enum class Fit {
        Roomy,
        Tight, ///< Small enough to stand beside a name: all but the first two are in a menu.
    };

    /// `description` tells a screen reader which note they belong to.
    NoteButtons(const QList<NoteAction> &choices, Fit fit, const QString &description);

    /// Makes the first button the prominent one.
    void setActive(bool isActive);

private:
    QPushButton *m_first = nullptr;
};

} // namespace stet
