#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"

#include <QDir>

namespace stet::rich {

/// In a format that Word, browsers and e-readers all show. None if the bytes are no picture.
[[nodiscard]] std::optional<Image> readImage(QByteArray bytes);

/// Reads the text's images into it, from those `atHand` or else from `folder`. One that is no picture on this
/// computer gives way to its description: nothing is fetched.
void embedImages(Text &text, const QDir &folder, const QMap<QString, QByteArray> &atHand, Losses &losses);

/// Those to files beside the text, which an e-book cannot reach.
enum class RelativeLinks { Kept, Dropped };

/// Keeps only the words of a link that could run a script, open a file, or lead nowhere.
void vetLinks(Text &text, RelativeLinks relative, Losses &losses);

} // namespace stet::rich
