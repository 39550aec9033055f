#include "files/filetraits.h"

#include <QFile>

#include <io.h>
#include <qt_windows.h>

namespace stet::filetraits {

int lastError()
{
    return int(GetLastError());
}

bool waitForOtherProgram(const QFileDevice &file, int attempt)
{
    constexpr int mostAttempts = 8;
    const bool mayBeHeld = file.error() == QFileDevice::OpenError || file.error() == QFileDevice::RenameError;
    if (!mayBeHeld || attempt >= mostAttempts)
        return false;
    Sleep(DWORD(10) << attempt);
    return true;
}

bool hasHardLinks(const QString &path)
{
    QFile file(path);
    BY_HANDLE_FILE_INFORMATION information{};
    return file.open(QIODevice::ReadOnly)
           && GetFileInformationByHandle(HANDLE(_get_osfhandle(file.handle())), &information)
           && information.nNumberOfLinks > 1;
}

void copyOwnership(const QString &, QFileDevice &) {}

bool syncToDisk(QFileDevice &file)
{
    return file.flush() && FlushFileBuffers(HANDLE(_get_osfhandle(file.handle())));
}

void syncFolder(const QString &) {}

} // namespace stet::filetraits
