#pragma once

#include <QObject>

class QDBusVariant;

namespace stet {

/// Whether the desktop is dark. Qt 6.4 does not say, so this judges by the platform's palette, and on a
/// desktop with the XDG settings portal asks that and listens to it.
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
    void askPortal();

    bool m_isDark;
};

} // namespace stet
