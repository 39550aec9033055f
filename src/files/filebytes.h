#pragma once

#include "files/textfile.h"

namespace stet {

inline constexpr qsizetype largestDocumentMegabytes = 32;

/// Fails, naming the file and the cause, if it is missing, unreadable or larger than a document may be.
[[nodiscard]] Result<QByteArray> readFileBytes(const QString &path);

/// A text file as it is on the disk, and as it is read.
struct DiskFile {
    QByteArray bytes;
    TextFile content;
};

[[nodiscard]] Result<DiskFile> readTextFile(const QString &path, const QByteArray &encoding = {});

/// Replaces the file's content so that a failure leaves the whole of the old. Links, permissions, owner
/// and extended attributes stay.
[[nodiscard]] Result<void> writeFileSafely(const QString &path, const QByteArray &bytes);

} // namespace stet
