#pragma once

#include "workspace/launchrequest.h"

namespace stet {

/// Shows the windows until the last is closed, and gives the exit code. Fails if there is no display.
[[nodiscard]] Result<int> runWindows(int &argc, char **argv, const LaunchRequest &request);

} // namespace stet
