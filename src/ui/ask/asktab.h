#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class ChartsPage;

/// Gives a window its Ask tab and its charts, and the commands that show them.
class AskTab final : public QObject {
    Q_OBJECT

public:
    explicit AskTab(const WindowParts &parts);

private:
    ChartsPage *m_charts = nullptr; ///< Made when it is first wanted, and then the side panel's.
};

} // namespace stet
