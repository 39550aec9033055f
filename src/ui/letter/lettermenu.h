#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class LetterPage;
class Panes;

/// Shows the editorial letter in the place of the manuscript, until the writer turns to the text again.
class LetterMenu final : public QObject {
    Q_OBJECT

public:
    LetterMenu(const WindowParts &parts, Panes &panes);

private:
    void makePage();
    void show();
    void refresh();
    void hide();
    void goTo(const Letter::Passage &passage);
    void tick(const QString &step, bool isDone);

    const WindowParts &m_parts;
    Panes &m_panes;
    LetterPage *m_page = nullptr;
};

} // namespace stet
