#pragma once

#include "workspace/models/modelservice.h"

namespace stet {

/// What the command line asks of the window.
struct LaunchRequest {
    QStringList files;
    ModelRequest model;
    bool runsChecks = false;
};

} // namespace stet
