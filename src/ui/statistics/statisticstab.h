#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Gives a window its Statistics tab, and the command that shows it.
class StatisticsTab final : public QObject {
    Q_OBJECT

public:
    explicit StatisticsTab(const WindowParts &parts);
};

} // namespace stet
