#include "files/filetraits.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/xattr.h>
#endif

namespace stet::filetraits {

int lastError()
{
    return errno;
}

bool waitForOtherProgram(const QFileDevice &, int)
{
    return false;
}

bool hasHardLinks(const QString &path)
{
    struct stat status{};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 && status.st_nlink > 1;
}

void copyOwnership(const QString &path, QFileDevice &to)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status{};
    if (::stat(name.constData(), &status) != 0)
        return;
    // Only root may give a file away, but anyone may choose among their own groups.
    if (::fchown(to.handle(), status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(to.handle(), uid_t(-1), status.st_gid);
    ::fchmod(to.handle(), status.st_mode & 07777);

#ifdef Q_OS_LINUX
    constexpr qsizetype largestAttribute = 64 * 1024;
    QByteArray keys(largestAttribute, Qt::Uninitialized);
    QByteArray value(largestAttribute, Qt::Uninitialized);
    keys.truncate(::listxattr(name.constData(), keys.data(), size_t(keys.size())));
    for (const QByteArray &key : keys.split('\0')) {
        if (const ssize_t size =
                ::getxattr(name.constData(), key.constData(), value.data(), size_t(value.size()));
            size >= 0)
            ::fsetxattr(to.handle(), key.constData(), value.constData(), size_t(size), 0);
    }
#endif
}

bool syncToDisk(QFileDevice &file)
{
#ifdef Q_OS_DARWIN
    // There, fsync() leaves the bytes in the drive's own cache.
    if (file.flush() && ::fcntl(file.handle(), F_FULLFSYNC) == 0)
        return true;
#endif
    return file.flush() && (::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP);
}

void syncFolder(const QString &path)
{
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace stet::filetraits
