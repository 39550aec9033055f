#pragma once

#include "workspace/launchrequest.h"

#include <QCoreApplication>

#include <memory>

namespace stet::cli {

/// Whether the arguments name a command, or ask for help or the version. Those need no display.
[[nodiscard]] bool isForConsole(const QStringList &arguments);

/// The kind that the command needs.
[[nodiscard]] std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv,
                                                                const QStringList &arguments);

/// Runs the event loop until the command is done, and returns the exit code.
[[nodiscard]] int runCommand(const QStringList &arguments);

[[nodiscard]] Result<LaunchRequest> parseLaunchRequest(const QStringList &arguments);

/// Prints the error, and returns the exit code that suits it.
[[nodiscard]] int report(const Error &error);

} // namespace stet::cli
