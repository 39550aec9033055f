#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"

#include <QDir>

namespace stet::rich {

/// Reads the text's images into it, from those `atHand` or else from `folder`. One that is no picture on this
/// computer gives way to its description: nothing is fetched.
void embedImages(Text &text, const QDir &folder, const QMap<QString, QByteArray> &atHand, Losses &losses);

/// Keeps only the words of a link that could run a script, open a file, or lead nowhere.
void vetLinks(Text &text, Losses &losses);

} // namespace stet::rich
