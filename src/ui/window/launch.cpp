#include "ui/window/launch.h"

#include "base/tr.h"
#include "ui/theme/theme.h"
#include "ui/window/windowset.h"

#include <QApplication>

namespace stet {
namespace {

/// Without one, Qt would abort with a page of advice about plugins.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

} // namespace

Result<int> runWindows(int &argc, char **argv, const LaunchRequest &request)
{
    if (!hasDisplay())
        return fail(ErrorCode::BadInput, Tr::tr("There is no display to open a window on."),
                    Tr::tr("See stet --help for the commands that need none."));

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Stet");
    installEnglishPlurals();

    SystemClock clock;
    Workspace workspace(clock, Home::fromEnvironment());
    workspace.models().setOptions(request.model);
    const Theme theme(workspace.settings());
    WindowSet windows(workspace);
    windows.start(request);
    return QApplication::exec();
}

} // namespace stet
