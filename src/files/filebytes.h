#pragma once

#include "files/textfile.h"

namespace stet {

inline constexpr qsizetype largestDocumentMegabytes = 32;

[[nodiscard]] Error tooLongForDocument();

/// `cause` with the name of the file that it is about.
[[nodiscard]] Error cannotOpen(const QString &path, Error cause);

/// Fails, naming the file and the cause, if it is missing, unreadable or larger than the limit.
[[nodiscard]] Result<QByteArray> readFileBytes(const QString &path,
                                               qsizetype megabytes = largestDocumentMegabytes);

/// Also under two names, or through a link.
[[nodiscard]] bool isSameFile(const QString &one, const QString &other);

/// By the suffix, which includes that of rich text and those of the formats that an import refuses by name.
[[nodiscard]] bool isWordFile(const QString &path);

/// A text file as it is on the disk, and as it is read.
struct DiskFile {
    QByteArray bytes;
    TextFile content;
};

[[nodiscard]] Result<DiskFile> readTextFile(const QString &path, const QByteArray &encoding = {});

/// For a file that is read again. Between legacy encodings detection is a guess, and `encoding`, the one in
/// use, may be the writer's correction.
[[nodiscard]] DiskFile keepingEncoding(DiskFile file, const QByteArray &encoding);

/// Replaces the file's content so that a failure leaves the whole of the old. Links, permissions, owner
/// and extended attributes stay.
[[nodiscard]] Result<void> writeFileSafely(const QString &path, const QByteArray &bytes);

/// The same, unless the file is there with other bytes than `expected`, which is ErrorCode::Conflict.
[[nodiscard]] Result<void> writeFileIfUnchanged(const QString &path, const QByteArray &bytes,
                                                const QByteArray &expected);
/// Like writeFileSafely(), for a file that is no draft, and so may be of any size or kind.
[[nodiscard]] Result<void> writeAnyFileSafely(const QString &path, const QByteArray &bytes);

} // namespace stet
