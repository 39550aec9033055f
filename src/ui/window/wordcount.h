#pragma once

#include "ui/window/windowparts.h"

class QLabel;

namespace stet {

/// The words of the selection, the chapter and the book, and the way to a goal.
class WordCount final : public QObject {
    Q_OBJECT

public:
    explicit WordCount(const WindowParts &parts);

private:
    void refresh();
    void askForGoal();
    [[nodiscard]] QString counts() const;

    const WindowParts &m_parts;
    QLabel *m_label;
    Debounce m_pause; ///< A large selection takes time to count, and changes with every move of the mouse.
};

} // namespace stet
