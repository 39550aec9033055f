#pragma once

#include <QObject>

class QDBusVariant;

namespace stet {

/// Whether the desktop is dark. Qt 6.4 does not say, so this judges by the platform's palette. It also
/// listens to the XDG settings portal, or reads Windows' setting whenever the writer comes back to Stet.
class SystemScheme final : public QObject {
    Q_OBJECT

public:
    /// Make it before the application's palette is replaced.
    SystemScheme();

    [[nodiscard]] bool isDark() const { return m_isDark; }

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void readSetting(const QString &group, const QString &key, const QDBusVariant &value);
#endif

private:
    void askDesktop();

    bool m_isDark;
};

} // namespace stet
