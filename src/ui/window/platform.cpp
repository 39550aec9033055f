#include "ui/window/platform.h"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QOperatingSystemVersion>

namespace stet::platform {
namespace {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

class FileOpenFilter final : public QObject {
public:
    FileOpenFilter(QObject &parent, std::function<void(const QString &)> open)
        : QObject(&parent), m_open(std::move(open))
    {
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_open(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }

private:
    std::function<void(const QString &)> m_open;
};

} // namespace

bool hasDisplay()
{
    return isWindows || isMac
           || !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                   qEnvironmentVariableIsEmpty);
}

void prepare()
{
    // Windows reports AltGr as Ctrl+Alt, so typing “€” would otherwise run a command.
    if (isWindows && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:altgr");
}

void onFileOpened(QObject &context, std::function<void(const QString &path)> open)
{
    if (isMac) // The filter sees every event of the application.
        QCoreApplication::instance()->installEventFilter(new FileOpenFilter(context, std::move(open)));
}

QKeySequence keys(const QKeySequence &usual, const QKeySequence &onMac)
{
    return isMac ? onMac : usual;
}

} // namespace stet::platform
