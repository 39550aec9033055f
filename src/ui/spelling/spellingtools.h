#pragma once

#include "ui/spelling/squiggles.h"
#include "ui/window/windowparts.h"

namespace stet {

/// Spelling in a window: the squiggles, their context menu, and the Tools menu's entries for the checks.
class SpellingTools final : public QObject {
    Q_OBJECT

public:
    explicit SpellingTools(const WindowParts &parts);

private:
    void addCommands();
    void showProblem();

    const WindowParts &m_parts;
    LiveSpelling m_spelling;
    Squiggles m_squiggles;
    QMenu *m_languages = nullptr;
};

} // namespace stet
