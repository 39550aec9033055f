#include "support/scratch.h"

#include <QDirIterator>

namespace stet::test {

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(file.fileName()));
    return file.fileName();
}

QString Scratch::writeAll(const QString &folder, const Files &files) const
{
    for (const auto &[name, bytes] : files.asKeyValueRange())
        write(folder + u'/' + name, bytes);
    return path(folder);
}

Files Scratch::readAll(const QString &folder) const
{
    Files files;
    for (QDirIterator each(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString name = QDir(path(folder)).relativeFilePath(each.next());
        files.insert(name, read(folder + u'/' + name));
    }
    return files;
}

QByteArray Scratch::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace stet::test
