#include "workspace/settings/settings.h"

#include <QDir>
#include <QStandardPaths>

namespace stet {

Home Home::fromEnvironment()
{
    if (const QString folder = qEnvironmentVariable("STET_HOME"); !folder.isEmpty())
        return in(QDir(folder).absolutePath());
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stet",
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/stet/settings.ini"};
}

Home Home::in(const QString &folder)
{
    return {folder, folder + "/settings.ini"};
}

bool Settings::setMember(const Setting<QStringList> &setting, const QString &item, bool isMember)
{
    QStringList items = get(setting);
    if (items.contains(item) == isMember)
        return false;
    if (isMember)
        items.append(item);
    else
        items.removeAll(item);
    set(setting, items);
    return true;
}

} // namespace stet
