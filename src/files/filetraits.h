#pragma once

#include <QFileDevice>

/// What Qt does not know about a file. This is all the platform-specific code of saving.
namespace stet::filetraits {

/// The system's code for the last failure on this thread, for qt_error_string().
[[nodiscard]] int lastError();

/// Windows refuses a file that a sync client or a virus scanner has open for the moment. If that may be why
/// this attempt failed, counting from 0, it pauses and returns true: for two and a half seconds in all.
[[nodiscard]] bool waitForOtherProgram(const QFileDevice &file, int attempt);

/// Whether the file has other names, which would keep the old text if it were replaced.
[[nodiscard]] bool hasHardLinks(const QString &path);

/// Gives an open file the owner, group and extended attributes (access lists among them) of the one at
/// `path`, as far as the system allows.
void copyOwnership(const QString &path, QFileDevice &to);

/// Waits until the file's bytes are on the disk. A full network drive may only say so now.
[[nodiscard]] bool syncToDisk(QFileDevice &file);

/// Waits until a new name in the folder is on the disk.
void syncFolder(const QString &path);

} // namespace stet::filetraits
