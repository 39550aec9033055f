#include "ui/window/launch.h"

#include "base/tr.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/window/platform.h"
#include "ui/window/windowset.h"
#include "workspace/settings/translation.h"

#include <QApplication>

namespace stet {

Result<int> runWindows(int &argc, char **argv, const LaunchRequest &request)
{
    if (!platform::hasDisplay())
        return fail(ErrorCode::BadInput, Tr::tr("There is no display to open a window on."),
                    Tr::tr("See stet --help for the commands that need none."));

    platform::prepare();
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Stet");
    QApplication::setDesktopFileName("app.stet.Stet");
    QApplication::setWindowIcon(applicationIcon());
    const Home home = Home::fromEnvironment();
    const Translation translation(home);

    SystemClock clock;
    Workspace workspace(clock, home);
    workspace.models().setOptions(request.model);
    const Theme theme(workspace.settings());
    WindowSet windows(workspace);
    windows.start(request);
    platform::onFileOpened(windows,
                           [&](const QString &path) { windows.open({path}, *windows.all().last()); });
    return QApplication::exec();
}

} // namespace stet
