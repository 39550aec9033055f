#include "ui/theme/systemscheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace stet {

SystemScheme::SystemScheme() : m_isDark(QGuiApplication::palette().window().color().lightness() < 128)
{
    askDesktop();
}

#ifdef QT_DBUS_LIB

void SystemScheme::askDesktop()
{
    // Without an address, D-Bus would try to start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", this,
                SLOT(readSetting(QString, QString, QDBusVariant)));

    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
    question << QString("org.freedesktop.appearance") << QString("color-scheme");
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished,
            this, [this](QDBusPendingCallWatcher *call) {
                // Read() wraps its answer twice.
                if (const QDBusPendingReply<QDBusVariant> answer = *call; answer.isValid())
                    readSetting("org.freedesktop.appearance", "color-scheme",
                                answer.value().variant().value<QDBusVariant>());
                call->deleteLater();
            });
}

void SystemScheme::readSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    constexpr uint prefersDark = 1;
    if (group != u"org.freedesktop.appearance" || key != u"color-scheme")
        return;
    m_isDark = value.variant().toUInt() == prefersDark;
    emit changed();
}

#elif defined(Q_OS_WIN)

void SystemScheme::askDesktop()
{
    // The palette is dark only under a high-contrast theme.
    const auto read = [this, hasDarkPalette = m_isDark] {
        const QSettings choices(
            R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            QSettings::NativeFormat);
        m_isDark = hasDarkPalette || !choices.value("AppsUseLightTheme", true).toBool();
        emit changed();
    };
    read();
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, read);
}

#else

void SystemScheme::askDesktop() {}

#endif

} // namespace stet
