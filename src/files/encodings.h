#pragma once

#include "base/result.h"
#include "text/transcoding.h"

#include <QByteArrayList>

namespace stet {

inline constexpr QByteArrayView utf8 = "UTF-8";

/// The encodings that a writer may choose from.
[[nodiscard]] QByteArrayList availableEncodings();

/// Empty for an encoding that has none.
[[nodiscard]] QByteArray byteOrderMark(const QByteArray &encoding);

/// The encodings that these bytes may be in, the likeliest first. Fails if they are not text.
[[nodiscard]] Result<QByteArrayList> guessEncodings(QByteArrayView bytes);

/// The offsets of the bytes that are no part of a character in a Unicode encoding.
[[nodiscard]] QList<qsizetype> findStrayBytes(QByteArrayView bytes, const QByteArray &encoding);

} // namespace stet
