#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class ChartsPage;

/// The Ask, Brief, History and Statistics tabs, which are made when first shown, and their commands.
class SideTabs final : public QObject {
    Q_OBJECT

public:
    explicit SideTabs(const WindowParts &parts);

private:
    ChartsPage *m_charts = nullptr;
    QWidget *m_repetitions = nullptr;
    QWidget *m_story = nullptr; ///< Made when it is first wanted, and then the side panel's.
};

} // namespace stet
