#include "cli/cli.h"
#include "ui/window/launch.h"
#include "workspace/settings/translation.h"

#include <QCoreApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char *argv[])
{
#ifdef __GLIBC__
    // Left to itself, glibc keeps the room of each copy of a book that any thread has made and freed.
    constexpr int returnedWhenFreed = 512 * 1024;
    mallopt(M_MMAP_THRESHOLD, returnedWhenFreed);
#endif

    using namespace stet;
    QCoreApplication::setApplicationName("stet");
    QCoreApplication::setApplicationVersion(STET_VERSION);

    // Which kind of application to make depends on the arguments, so they are read before there is one.
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));

    if (cli::isForConsole(arguments)) {
        const auto application = cli::makeApplication(argc, argv, arguments);
        const Translation translation(Home::fromEnvironment());
        return cli::runCommand(QCoreApplication::arguments());
    }
    const auto exitCode = cli::parseLaunchRequest(arguments).and_then(
        [&](const LaunchRequest &request) { return runWindows(argc, argv, request); });
    return exitCode ? *exitCode : cli::report(exitCode.error());
}
