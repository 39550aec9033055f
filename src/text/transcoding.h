#pragma once

#include <QString>

/// Between text and bytes. Qt converts the forms of Unicode. ICU converts the rest, and is called directly,
/// since only some builds of Qt have it.
namespace stet {

[[nodiscard]] bool isKnownEncoding(const QByteArray &encoding);

/// Plain conversions, which neither add nor drop a byte order mark. They substitute what they cannot
/// convert, so compare a round trip before trusting one. An unknown encoding gives nothing.
[[nodiscard]] QString decodeBytes(QByteArrayView bytes, const QByteArray &encoding);
[[nodiscard]] QByteArray encodeString(QStringView text, const QByteArray &encoding);

} // namespace stet
