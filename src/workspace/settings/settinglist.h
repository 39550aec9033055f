#pragma once

#include "workspace/settings/settings.h"

namespace stet {

/// Adds `item` to a list that is used as a set, or takes it out. Returns whether that changed anything.
inline bool setMember(Settings &settings, const Setting<QStringList> &setting, const QString &item,
                      bool isMember)
{
    QStringList items = settings.get(setting);
    if (items.contains(item) == isMember)
        return false;
    if (isMember)
        items.append(item);
    else
        items.removeAll(item);
    settings.set(setting, items);
    return true;
}

} // namespace stet
