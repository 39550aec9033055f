#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Adds the Brief tab and its commands to a window.
class BriefTab final : public QObject {
    Q_OBJECT

public:
    explicit BriefTab(const WindowParts &parts);
};

} // namespace stet
