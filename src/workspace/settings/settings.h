#pragma once

#include <QSettings>

namespace stet {

/// The name, type and default of one setting. Declare it beside the code that it governs.
template<typename T>
struct Setting {
    QString key;
    T fallback{};
};

/// Where Stet keeps what is not a manuscript.
struct Home {
    QString dataFolder;
    QString settingsFile;

    /// The folder that STET_HOME names, or else the system's places.
    [[nodiscard]] static Home fromEnvironment();
    [[nodiscard]] static Home in(const QString &folder);
};

class Settings final : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString &file) : m_values(file, QSettings::IniFormat) {}

    template<typename T>
    [[nodiscard]] T get(const Setting<T> &setting) const
    {
        QVariant stored = m_values.value(setting.key);
        return stored.isValid() && stored.convert(QMetaType::fromType<T>()) ? stored.value<T>()
                                                                            : setting.fallback;
    }

    template<typename T>
    void set(const Setting<T> &setting, const std::type_identity_t<T> &value)
    {
        if (get(setting) == value)
            return;
        m_values.setValue(setting.key, value);
        emit changed(setting.key);
    }

    /// Whether it has ever been set to anything but its fallback.
    [[nodiscard]] bool has(const QString &key) const { return m_values.contains(key); }

    /// Adds `item` to a list that is used as a set, or takes it out. Returns whether that changed anything.
    bool setMember(const Setting<QStringList> &setting, const QString &item, bool isMember);

    /// Calls `receive` with the value now, and again whenever it changes.
    template<typename T, typename Receiver>
    void follow(const Setting<T> &setting, QObject *context, const Receiver &receive)
    {
        receive(get(setting));
        connect(this, &Settings::changed, context, [this, setting, receive](const QString &key) {
            if (key == setting.key)
                receive(get(setting));
        });
    }

signals:
    void changed(const QString &key);

private:
    QSettings m_values;
};

} // namespace stet
