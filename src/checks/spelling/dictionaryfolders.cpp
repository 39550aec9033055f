#include "checks/spelling/dictionaryfolders.h"

#include "base/sharedfolder.h"

#include <QDir>
#include <QStandardPaths>

namespace stet {

QStringList dictionaryFolders(const QStringList &kinds)
{
    QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString &data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        for (const QString &kind : kinds)
            folders << data + u'/' + kind;
    }
    return folders << QDir::home().filePath("Library/Spelling") << sharedFolder() + u'/' + kinds.first();
}

} // namespace stet
